import { describe, expect, test } from 'vitest';
import { largest } from '../../src/core/arrays';
import { mean } from '../../src/core/statistics';
import { chiSquareQuantile } from '../../src/outliers/statistical/chi-square';
import { statisticalMethods } from '../../src/outliers/statistical/methods';
import { blobs, toCsv } from '../generate';
import { expectClose, open, testCompute, unscaled } from '../helpers';
import peers from '../reference/expected/statistical.json';

const compute = testCompute();
const gaussian = (rows, columns, seed = 1) => blobs({ rows, columns, groups: 1, seed }).points;

function score(id, rows, parameters = {}, input = {}) {
  const { stages, recipe } = open(compute, toCsv(rows), { ...input, outliers: { id, parameters } });
  const { scores, threshold, notices } = stages.scores(recipe).value;
  const flagged = [...scores.keys()].filter((row) => scores[row] > threshold);
  return { scores: [...scores], flagged, codes: notices.map(({ code }) => code) };
}

test("ECOD equals PyOD's", () => {
  expectClose(score('ecod', peers.points).scores, peers.ecod, 1e-8);
});

test.each([10, 23])("HBOS with %i bins equals PyOD's", (bins) => {
  expectClose(score('hbos', peers.points, { bins }, unscaled).scores, peers.hbos[bins], 1e-8);
});

test('HBOS scores a value on the edge of a bin by the bin that counted it', () => {
  const rows = [0, 10, 4, ...Array(20).fill(5)].map((value) => [value]);
  const { scores } = score('hbos', rows, {}, unscaled);
  expectClose(scores.slice(2, 4), [-Math.log2(1 / 23 + 0.1), -Math.log2(20 / 23 + 0.1)]);
});

test("the isolation forest is as near to scikit-learn's as two seeds of that are to each other", () => {
  const gap = (a, b) => Math.sqrt(mean(a.map((value, row) => (value - b[row]) ** 2)));
  const [first, second] = peers.forests;
  const { scores } = score('iforest', peers.points, { trees: 1000 }, unscaled);
  expect(gap(scores, first)).toBeLessThan(1.25 * gap(first, second));
});

describe('robust Mahalanobis', () => {
  test("is within 2% of scikit-learn's MinCovDet, with a fifth of the rows in a second cloud", () => {
    expectClose(score('mahalanobis', peers.cloud, {}, unscaled).scores, peers.mcd, 0.02);
  });

  test.each(peers.chiSquare)(
    "takes SciPy's %f quantile of chi-square with %i degrees",
    (share, degrees, value) => {
      expect(chiSquareQuantile(share, degrees)).toBeCloseTo(value, 7);
    },
  );

  test('gives squared distances that average the column count in a large Gaussian table', () => {
    expect(mean(score('mahalanobis', gaussian(40_000, 3)).scores.map((value) => value ** 2))).toBeCloseTo(
      3,
      1,
    );
  });

  test('is unmoved by a total of other columns, and flags the row whose total is wrong', () => {
    const parts = gaussian(300, 3);
    const rows = parts.map(([a, b, c], row) => [a, b, c, a + b + (row === 9 ? 0.5 : 0)]);
    const { scores, flagged, codes } = score('mahalanobis', rows);
    expect([flagged, codes]).toEqual([[9], ['dependent-columns']]);
    expectClose(scores.slice(10), score('mahalanobis', parts).scores.slice(10), 0.1);
  });

  test('judges a mostly constant column alone', () => {
    const rows = gaussian(300, 3).map(([a, b, c], row) => [a, b, row === 9 ? 30 : row % 4 ? 0 : c]);
    expect(score('mahalanobis', rows, {}, unscaled)).toMatchObject({ flagged: [9], codes: ['judged-alone'] });
  });

  test('reduces more columns than rows, and says so', () => {
    const rows = gaussian(40, 300).map((point, row) => point.map((value) => (row === 9 ? 5 * value : value)));
    expect(score('mahalanobis', rows)).toMatchObject({ flagged: [9], codes: ['reduced-columns'] });
  });
});

describe.each(statisticalMethods)('$id', ({ id }) => {
  test.each([1, 3, 10])('flags few rows of %i clean Gaussian columns', (columns) => {
    expect(score(id, gaussian(3000, columns)).flagged.length).toBeLessThan(20);
  });

  test.each([4, 10])('flags a row that is far out in %i columns', (columns) => {
    const far = Array.from({ length: columns }, (_, i) => (i % 2 ? 12 : -12));
    expect(score(id, [far, ...gaussian(1000, columns)]).flagged).toContain(0);
  });

  test('finds a rare level, wherever its name sorts', () => {
    const rows = Array.from({ length: 2000 }, (_, row) => [
      row === 9 ? 'mauve' : ['blue', 'green', 'red'][row % 3],
    ]);
    expect(largest(score(id, rows).scores, 1)).toEqual([9]);
  });

  test('gives no order to equally frequent levels', () => {
    const rows = Array.from({ length: 2000 }, (_, row) => [`level ${row % 5}`]);
    const { scores, flagged } = score(id, rows, id === 'iforest' ? { trees: 1000 } : {});
    expectClose(scores.slice(0, 5), Array(5).fill(mean(scores)), 0.01);
    expect(flagged).toEqual([]);
  });
});
