import { expect, test } from 'vitest';
import { crhd } from '../../src/cluster/relation/crhd';
import { networkPlot } from '../../src/cluster/relation/plot';
import { mixedTable, toCsv } from '../generate';
import { allDistances, open, testCompute } from '../helpers';

const compute = testCompute();

function run(cells, k, input = {}) {
  const { stages, recipe } = open(compute, toCsv(cells), {
    ...input,
    clustering: { id: 'crhd', parameters: { k } },
  });
  const { labels, plot, notices } = stages.clusters(recipe).value;
  return {
    ...stages.space(recipe).value,
    labels: [...labels],
    plot,
    notices: notices.map(({ code }) => code),
  };
}

const byRelation = { distance: { id: 'relation' } };
const firstOfCluster = (labels) => labels.map((label) => labels.indexOf(label));

test('the worked example of eight rows', () => {
  const cells = [...'ppppqqqq'].map((a, row) => [a, 'xxxyyzzz'[row]]);
  const { labels, plot } = run(cells, 2, { columns: [{ name: 'x2', type: 'nominal' }] });
  expect(labels).toEqual([0, 0, 0, 0, 1, 1, 1, 1]);
  expect(plot.edges).toEqual([{ parent: 0, child: 1, strength: expect.closeTo(0.5856, 4) }]);
  const near = expect.closeTo(0.7308, 4);
  expect(plot.columns[1]).toEqual({
    name: 'x2',
    states: ['x', 'z', 'y'],
    parents: ['x1'],
    rules: [
      { given: ['p'], share: 0.5, probabilities: [0.75, 0, 0.25] },
      { given: ['q'], share: 0.5, probabilities: [0, 0.75, 0.25] },
    ],
    stateDistances: [
      [0, 1, near],
      [1, 0, near],
      [near, near, 0],
    ],
    omittedStates: 0,
    omittedRules: 0,
  });
});

test.each([2, 3, 7])('%i clusters equal those of a naive farthest-first search', (k) => {
  const { labels, space } = run(mixedTable({ rows: 150, gaps: 0.05, seed: k }).cells, k, byRelation);
  const matrix = allDistances(compute, space);
  const longest = matrix.flat().indexOf(Math.max(...matrix.flat()));
  const centers = [Math.floor(longest / 150), longest % 150];
  const toCenters = () => matrix.map((line) => centers.map((center) => line[center]));
  while (centers.length < k) {
    const nearest = toCenters().map((line) => Math.min(...line));
    centers.push(nearest.indexOf(Math.max(...nearest)));
  }
  const expected = toCenters().map((line) => line.indexOf(Math.min(...line)));
  expect(firstOfCluster(labels)).toEqual(firstOfCluster(expected));
});

test('groups by the relation distance whichever is chosen, and says so', () => {
  const { cells } = mixedTable({ rows: 200 });
  const [own, other] = [byRelation, { distance: { id: 'cosine' } }].map((input) => run(cells, 4, input));
  expect(other.labels).toEqual(own.labels);
  expect([own.notices, other.notices]).toEqual([[], ['relation-only']]);
  expect(networkPlot(own.prepared, compute)).toEqual(other.plot);
});

test('finds enough centres when the sampled candidates are all copies', () => {
  const cells = [...Array(50_000).fill([1.5]), [2.5], [4.5], [8.5]];
  const { labels, notices } = run(cells, 4, { columns: [{ name: 'x1', type: 'numeric' }] });
  expect(labels.slice(-4)).toEqual([0, 1, 2, 3]);
  expect(notices).toContain('sampled-centers');
});

test('objects to more clusters than it can measure in time', () => {
  const space = { rowCount: 1_000_000, coordinates: { stride: 20 } };
  expect(crhd.objection(space, { k: 100 }, compute)).toBeUndefined();
  expect(crhd.objection(space, { k: 100_000 }, compute)).toMatch(/Choose fewer/);
});

test('the plot names ranges, ranks and missing cells', () => {
  const cells = [
    [0.5, 'low', 'red'],
    [1.5, 'low', 'red'],
    [8.5, 'high', ''],
    [9.5, 'medium', 'blue'],
  ];
  const columns = [
    { name: 'x1', type: 'numeric' },
    { name: 'x2', type: 'ordinal', order: ['low', 'medium', 'high'] },
    { name: 'x3', type: 'nominal' },
  ];
  const { plot } = run(cells, 2, { columns });
  expect(plot.columns.map(({ states }) => states)).toEqual([
    ['0.5 – 1.5', '8.5 – 9.5'],
    ['low', 'medium', 'high'],
    ['red', 'blue', '(missing)'],
  ]);
  expect(plot.columns.map(({ stateDistances }) => stateDistances?.length)).toEqual([undefined, undefined, 3]);
});

test('the plot of a wide table is small, and keeps the most strongly joined columns', () => {
  const { cells } = mixedTable({ rows: 600, numbers: 40, categories: 0 });
  const { plot } = run(
    cells.map((row, i) => [...row, `a${i % 20}`, `b${i % 20}`]),
    3,
  );
  expect([plot.columns.length, plot.omittedColumns]).toEqual([24, 18]);
  expect(plot.edges[0]).toEqual({ parent: 22, child: 23, strength: 1 });
  const { name, states, omittedStates, rules, omittedRules } = plot.columns[23];
  expect([name, states.length, omittedStates, rules.length, omittedRules]).toEqual(['x42', 8, 12, 12, 8]);
});
