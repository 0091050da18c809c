import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distances } from '../../src/analysis/catalog';
import { orderByReachability } from '../../src/cluster/density/reachability';
import { buildDistinctTree } from '../../src/space/neighbors/distinct-tree';
import { blobs, toCsv } from '../generate';
import { allDistances, expectClose, spaceOf, testCompute, unscaled } from '../helpers';
import sklearn from '../reference/expected/density.json';
import { clusterWith, plainGroups, recovery, renumbered, tables } from './density-helpers';

const compute = testCompute(2);
const order = (space, minPoints) =>
  orderByReachability(space, buildDistinctTree(space, compute), minPoints, compute);

function orderByScanning(matrix: number[][], minPoints: number) {
  const waiting = new Map(matrix.map((_, row) => [row, Infinity]));
  const taken: [number, number][] = [];
  while (waiting.size > 0) {
    const [row, height] = [...waiting].reduce((best, each) => (each[1] < best[1] ? each : best));
    taken.push([row, height]);
    waiting.delete(row);
    const core = Float64Array.from(matrix[row]).sort()[minPoints - 1];
    waiting.forEach((known, other) =>
      waiting.set(other, Math.min(known, Math.max(core, matrix[row][other]))),
    );
  }
  return taken;
}

test.each(sklearn.optics)(
  "equals scikit-learn's by $metric distance with neighbourhoods of $minPoints",
  (theirs) => {
    const { metric, minPoints, xi, minClusterSize, eps } = theirs;
    const csv = toCsv(sklearn.points);
    const { rows, reachability } = order(
      spaceOf(compute, csv, { ...unscaled, distance: { id: metric } }),
      minPoints,
    );
    expect([...rows]).toEqual(theirs.ordering);
    expectClose(reachability, [Infinity, ...theirs.reachability]);
    const labelsBy = (parameters) =>
      renumbered(clusterWith(compute, 'optics', csv, parameters, metric).labels);
    expect(labelsBy({ minPoints, xi, minClusterSize })).toEqual(renumbered(theirs.labels));
    expect(labelsBy({ minPoints, eps })).toEqual(renumbered(theirs.cut));
  },
);

test.each(distances)('by $id distance, orders as a scan of every pair does', ({ id }) => {
  const property = fc.property(tables, fc.integer({ min: 2, max: 12 }), (csv, minPoints) => {
    const space = spaceOf(compute, csv, { distance: { id } });
    const { rows, reachability } = order(space, minPoints);
    expect(Array.from(rows, (row, place) => [row, reachability[place]])).toEqual(
      orderByScanning(allDistances(compute, space), minPoints),
    );
  });
  fc.assert(property, { seed: 1, numRuns: id === 'euclidean' ? 15 : 3 });
});

test.each(plainGroups)('finds three plain groups in $rows × $columns untouched', (shape) => {
  const { clusters, ari } = recovery(compute, 'optics', shape);
  expect(clusters).toBe(3);
  expect(ari).toBeGreaterThan(0.95);
});

test('a thinned plot keeps the walls between groups', () => {
  const { plot } = clusterWith(compute, 'optics', toCsv(blobs({ rows: 7000, gap: 30 }).points), { eps: 10 });
  expect(plot).toMatchObject({ rows: { length: 2000 }, cut: { height: 10 } });
  expect(plot?.kind === 'reachability' && plot.heights.filter((height) => height > 10).length).toBe(3);
});
