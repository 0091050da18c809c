import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distances } from '../../src/analysis/catalog';
import { UnionFind } from '../../src/core/union-find';
import { minimumSpanningTree } from '../../src/space/neighbors/spanning-tree';
import { blobs, mixedTable, overlappingGroups, toCsv } from '../generate';
import { allDistances, expectClose, spaceOf, testCompute } from '../helpers';

const compute = testCompute(2);
const alone = testCompute(1);

function primWeights(matrix: number[][]) {
  const nearest = new Map(matrix[0].map((weight, row) => [row, weight]));
  nearest.delete(0);
  const weights: number[] = [];
  while (nearest.size > 0) {
    const [next, weight] = [...nearest].reduce((best, each) => (each[1] < best[1] ? each : best));
    weights.push(weight);
    nearest.delete(next);
    nearest.forEach((known, row) => nearest.set(row, Math.min(known, matrix[next][row])));
  }
  return weights.sort((a, b) => a - b);
}

/** With a rank of 0, plain distances. */
function expectMinimal(space, rank: number) {
  const plain = allDistances(compute, space);
  const cores = plain.map((line) => (rank ? Float64Array.from(line).sort()[rank] : 0));
  const matrix = plain.map((line, a) => line.map((length, b) => Math.max(length, cores[a], cores[b])));
  const { from, to, weights } = minimumSpanningTree(space, compute, rank ? compute.floats(cores) : undefined);
  expectClose(weights, primWeights(matrix), 1e-12);
  expect([...weights]).toEqual(Array.from(from, (a, edge) => matrix[a][to[edge]]));
  const sets = new UnionFind(space.rowCount);
  from.forEach((a, edge) => sets.union(a, to[edge]));
  expect(sets.sizeOf(0)).toBe(space.rowCount);
}

test.each(distances)("by $id distance, weighs what Prim's tree does", ({ id }) => {
  const shapes = fc.record({
    rows: fc.integer({ min: 30, max: 500 }),
    numbers: fc.integer({ min: 2, max: 9 }),
    categories: fc.integer({ min: 0, max: 3 }),
    gaps: fc.constantFrom(0, 0.1),
    seed: fc.nat(),
  });
  const property = fc.property(shapes, fc.constantFrom(0, 1, 4, 15), (shape, rank) =>
    expectMinimal(spaceOf(compute, toCsv(mixedTable(shape).cells), { distance: { id } }), rank),
  );
  fc.assert(property, { seed: 1, numRuns: id === 'euclidean' ? 15 : 3 });
});

test.each([
  [
    'a grid with copies',
    overlappingGroups(900, 2, 4).map((point) => point.map((x) => Math.round(2 * x) + 0.5)),
  ],
  ['far groups', blobs({ rows: 900, columns: 6, groups: 9, gap: 100 }).points],
  ['two rows', [[1.5], [4]]],
])('spans %s', (_, points) => {
  for (const rank of [0, 1]) expectMinimal(spaceOf(compute, toCsv(points)), rank);
});

test('is the same on any number of threads', () => {
  const csv = toCsv(overlappingGroups(8000, 3, 5).map((point) => point.map((x) => x.toFixed(1))));
  expect(minimumSpanningTree(spaceOf(alone, csv), alone)).toEqual(
    minimumSpanningTree(spaceOf(compute, csv), compute),
  );
});
