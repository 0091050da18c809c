import { expect, test } from 'vitest';
import { LATENT_CLASSES } from '../../src/cluster/model/latent-class';
import { likeliestMixture } from '../../src/cluster/model/mixture-search';
import { mean, standardDeviation, sum } from '../../src/core/statistics';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, shuffleColumns, toCsv } from '../generate';
import { overlappingClasses } from '../generate-mixed';
import { open, spaceOf, testCompute } from '../helpers';

const compute = testCompute();

function latentClasses(cells, parameters = {}) {
  const { stages, recipe } = open(compute, toCsv(cells), { clustering: { id: 'latent-class', parameters } });
  return stages.clusters(recipe).value;
}

/** Each cell's probability, or density, in the class that has these shares of the rows. */
function densities(column, shares) {
  const weight = sum(shares);
  const weighted = (term) => sum(column.map((cell, row) => shares[row] * term(cell)));
  if (typeof column[0] === 'string') {
    const levels = [...new Set(column)];
    const counts = new Map(levels.map((level) => [level, weighted((cell) => Number(cell === level))]));
    return column.map((cell) => (counts.get(cell) + 1 / levels.length) / (weight + 1));
  }
  const center = weighted((cell) => cell) / weight;
  const variance = weighted((cell) => (cell - center) ** 2) / weight + 0.1 * standardDeviation(column) ** 2;
  return column.map(
    (cell) => Math.exp(-((cell - center) ** 2) / 2 / variance) / Math.sqrt(2 * Math.PI * variance),
  );
}

/** Plain EM on the cells themselves, from the planted groups. */
function naiveFit(cells, planted) {
  const columns = cells[0].map((_, column) => cells.map((row) => row[column]));
  let classes = [0, 1, 2].map((group) => planted.map((label) => Number(label === group)));
  let totals;
  for (let pass = 0; pass < 60; pass++) {
    const joint = classes.map((shares) =>
      columns
        .map((column) => densities(column, shares))
        .reduce(
          (product, next) => product.map((value, row) => value * next[row]),
          Array(cells.length).fill(mean(shares)),
        ),
    );
    totals = cells.map((_, row) => sum(joint.map((line) => line[row])));
    classes = joint.map((line) => line.map((value, row) => value / totals[row]));
  }
  const labels = cells.map((_, row) =>
    classes.findIndex((own) => classes.every((other) => own[row] >= other[row])),
  );
  return { labels, logLikelihood: mean(totals.map(Math.log)) };
}

test.each([1, 2, 3])('reaches the fit of a naive EM loop (seed %i)', (seed) => {
  const { cells, labels } = overlappingClasses({ rows: 300, shift: 2, seed });
  const naive = naiveFit(cells, labels);
  const { points } = spaceOf(compute, toCsv(cells));
  const ours = likeliestMixture(
    { points, kind: { ...LATENT_CLASSES, tolerance: 1e-10 }, seed },
    3,
    3,
    compute,
  );
  expect(ours.logLikelihood).toBeCloseTo(naive.logLikelihood, 6);
  // Two shares, and for each class four means, four variances and four times three levels.
  expect(ours.bic).toBeCloseTo(62 * Math.log(300) - 600 * naive.logLikelihood, 3);
  expect(agreement(latentClasses(cells, { k: 3 }).labels, naive.labels).ari).toBeGreaterThan(0.97);
});

test('BIC counts the classes in categories alone, and finds one once they are shuffled', () => {
  const answers = overlappingClasses({ loyalty: 0.7 }).cells.map((row) => row.slice(4));
  expect(latentClasses(answers).parameters.k).toBe(3);
  expect(latentClasses(shuffleColumns(answers)).parameters.k).toBe(1);
});

test('refuses thousands of classes on many rows, and names k-means', () => {
  expect(() => latentClasses(blobs({ rows: 12_000 }).points, { k: 5000 })).toThrow(/Use k-means/);
});
