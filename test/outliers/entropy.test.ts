import { expect, test, vi } from 'vitest';
import { outlierInput } from '../../src/analysis/outliers/scoring';
import { seededRandom } from '../../src/core/random';
import { entropiesOf, inEuclideanSpace } from '../../src/outliers/neighbors/entropy';
import { searchWeighted } from '../../src/outliers/neighbors/spod';
import { blobs, type Cell, toCsv } from '../generate';
import { expectClose, open, testCompute } from '../helpers';

const compute = testCompute();
const threaded = testCompute(2);

function score(rows: Cell[][], id, parameters = {}, on = compute) {
  const columns = rows[0].map((cell, i) => ({
    name: `x${i + 1}`,
    type: typeof cell === 'number' ? ('numeric' as const) : ('nominal' as const),
  }));
  const opened = open(on, toCsv(rows), { columns, outliers: { id, parameters } });
  return { ...opened, ...opened.stages.scores(opened.recipe).value };
}

test('the worked example', () => {
  const rows = [
    [0, 2],
    [1, 0],
    [3, 3],
    [4, 1],
    [7, 4],
    [10, 5],
    [2, 10],
  ];
  const { session, stages, recipe, scores } = score(rows, 'leawcd', { neighbors: 3 });
  const input = inEuclideanSpace(outlierInput(stages, recipe, 0, 'lastingly'), compute);
  const { model, pointOf } = entropiesOf(input, 3, compute);
  const neighbors = [...pointOf].map((point) =>
    Array.from(
      model.members.subarray(model.starts[point], model.starts[point + 1]),
      (other) => 'abcdefg'[model.firstRows[other]],
    )
      .sort()
      .join(''),
  );
  expect(neighbors).toEqual(['bcd', 'acd', 'abd', 'abc', 'cdf', 'cde', 'ace']);

  const figure = (i) =>
    rows.flatMap((_, row) => session.explainRow(recipe, row).inspection!.figures[i].values);
  expectClose(figure(0), [0.39, 0, 0.5, 0.5, 0.5, 0.5, 0.39, 0, 0, 0, 0.3113, 0.5283, 0.5, 0.5], 6e-5);
  expectClose(figure(1), [0.8417, 0, 1.1719, 3, 1.1719, 3, 0.8417, 0, 0, 0, 1.0493, 3, 1.6854, 3], 6e-5);
  expectClose(
    scores.map((own) => 1 - own),
    [0.98934, 0.99971, 0.99979, 0.99105, 0.99999, 0.99867, 0.98054],
    6e-6,
  );

  const { kDistances } = searchWeighted(model, 1.5, compute);
  expectClose(
    [...pointOf].map((point) => kDistances[point]),
    [0.4123, 0.4416, 0.4416, 0.4123, 0.4243, 0.8916, 1.01],
    6e-5,
  );
  expectClose(
    score(rows, 'spod', { neighbors: 3 }).scores,
    [0.9558, 1.0473, 1.0473, 0.9558, 0.8219, 2.0944, 2.3724],
    6e-5,
  );
});

/** The formulas, row against row. */
function naive(rows: Cell[][], k: number, lambda: number) {
  const total = (values) => values.reduce((a, b) => a + b, 0);
  const mean = (values) => total(values) / values.length;
  const columns = rows[0].map((_, i) => {
    const cells = rows.map((row) => row[i]) as number[];
    const [low, high] = [Math.min(...cells), Math.max(...cells)];
    return Number.isNaN(low) ? cells : cells.map((cell) => (cell - low) / (high - low));
  });
  const isNumber = (x) => typeof x[0] === 'number';
  const gap = (x, o, q) => (isNumber(x) ? Math.abs(x[o] - x[q]) : Number(x[o] !== x[q]));
  const search = (o, weights) => {
    const distances = rows.map((_, q) =>
      q === o ? Infinity : Math.sqrt(total(columns.map((x, i) => weights[i] * gap(x, o, q) ** 2))),
    );
    const kth = distances.toSorted((a, b) => a - b)[k - 1];
    return { kth, near: rows.map((_, q) => q).filter((q) => distances[q] <= kth * (1 + 1e-9)) };
  };
  const plain = rows.map(
    (_, o) =>
      search(
        o,
        columns.map(() => 1),
      ).near,
  );
  const entropies = plain.map((near, o) =>
    columns.map((x) => {
      const gaps = near.map((q) => gap(x, o, q));
      const [low, high] = [Math.min(...gaps), Math.max(...gaps)];
      const shares = high - low > 1e-12 ? gaps.map((own) => (own - low) / (high - low)) : [];
      return -total(shares.map((share) => share && share * Math.log2(share)));
    }),
  );
  const levels = plain.map((near, o) =>
    entropies[o].map((own, i) => {
      const around = mean(near.map((q) => entropies[q][i]));
      return around > 1e-12 ? Math.min(own / around, near.length) : own > 1e-12 ? near.length : 1;
    }),
  );
  const leawcd = plain.map((near, o) => {
    const weighted = (some) =>
      columns.flatMap((x, i) => {
        const indicators = [(q) => 1 - gap(x, o, q), (q) => gap(x, o, q)];
        return (isNumber(x) ? [(q) => x[q]] : indicators).map(
          (valueOf) => Math.max(1, levels[o][i]) * mean(some.map((q) => 1 + valueOf(q))),
        );
      });
    const [a, b] = [weighted([o]), weighted(near)];
    return 1 - total(a.map((own, i) => own * b[i])) / Math.hypot(...a) / Math.hypot(...b);
  });
  const second = rows.map((_, o) =>
    search(
      o,
      levels[o].map((level) => (level > 1 + 1e-9 ? lambda : 1)),
    ),
  );
  const least = Math.min(...second.map(({ kth }) => kth || Infinity));
  const densities = second.map(({ kth }) => 1 / (kth || (least < Infinity ? least : 1)));
  return { leawcd, spod: second.map(({ near }, o) => mean(near.map((q) => densities[q])) / densities[o]) };
}

test.each(Array.from({ length: 24 }, (_, seed) => seed))(
  'equals the formulas, with ties and copies (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    const upTo = (count) => Math.floor(random() * count);
    const [steps, width, k, lambda] = [[3, 6, 1e6][seed % 3], 2 + upTo(7), 1 + upTo(10), 1 + upTo(5) / 2];
    const rows: Cell[][] = [];
    for (let count = 30 + upTo(250); rows.length < count;) {
      const row: Cell[] = Array.from({ length: width }, () => upTo(steps));
      if (seed % 4 === 0) row.push(['red', 'green', 'blue', 'grey'][rows.length % 4]);
      rows.push(...Array(rows.length > 10 && random() < 0.1 ? 1 + upTo(12) : 1).fill(row));
    }
    const expected = naive(rows, k, lambda);
    expectClose(score(rows, 'leawcd', { neighbors: k }).scores, expected.leawcd);
    expectClose(score(rows, 'spod', { neighbors: k, lambda }).scores, expected.spod);
  },
);

test('a tie among more than a thousand different rows is kept whole', () => {
  const rows = Array.from({ length: 1100 }, (_, row) => [`level ${row}`, row < 3 ? row : 0]);
  const expected = naive(rows, 7, 1.5);
  for (const id of ['leawcd', 'spod']) expectClose(score(rows, id).scores, expected[id]);
}, 60_000);

test.each([
  ['leawcd', 0],
  ['spod', 1],
])('to %s, heaps of copies are ordinary', (id, ordinary) => {
  const rows = Array.from({ length: 100_000 }, (_, row) => (row ? [row % 3, row % 5] : [40, 1]));
  const { scores, threshold } = score(rows, id);
  expect(scores.subarray(1).every((own) => Math.abs(own - ordinary) < 1e-12)).toBe(true);
  expect(scores.filter((own) => own > threshold).length).toBe(id === 'leawcd' ? 1 : 0);
});

test.each(['leawcd', 'spod'])('%s gives the same on two threads', (id) => {
  const rows = blobs({ rows: 6000, columns: 6 }).points.map((point) => point.map(Math.round));
  expect(score(rows, id, {}, threaded).scores).toEqual(score(rows, id).scores);
});

test("SPOD adds one search to LEAWCD's, which it shares", () => {
  const parallel = vi.spyOn(compute, 'parallel');
  const searches = () =>
    parallel.mock.calls.map(([{ name }]) => name).filter((name) => /neighbors/.test(name));
  const { stages, recipe } = score(blobs().points, 'leawcd');
  expect(searches()).toEqual(['neighbors.search']);
  stages.scores({ ...recipe, outliers: { ...recipe.outliers, id: 'spod' } });
  expect(searches()).toEqual(['neighbors.search', 'spod.neighbors']);
  parallel.mockRestore();
});

test("for one column, LEAWCD gives Auto's scores and says so", () => {
  const { points } = blobs({ columns: 1 });
  const [own, auto] = [score(points, 'leawcd'), score(points, 'auto')];
  expect([own.scores, own.threshold]).toEqual([auto.scores, auto.threshold]);
  expect(own.notices).toMatchObject([{ code: 'one-column' }]);
});

test.each(['gower', 'cosine', 'manhattan', 'mnd'])('both take %s distance, with a gap and few rows', (id) => {
  for (const method of ['leawcd', 'spod']) {
    const input = { distance: { id }, outliers: { id: method } };
    const { session, recipe } = open(compute, 'a,b\n1,5\n2.5,\n7,3\n4,9\n', input);
    expect(session.outliers(recipe).top.filter((row) => Number.isFinite(row.score))).toHaveLength(4);
  }
});
