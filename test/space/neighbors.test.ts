import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distances } from '../../src/analysis/catalog';
import { coreDistances } from '../../src/space/neighbors/core-distances';
import { buildDistinctTree } from '../../src/space/neighbors/distinct-tree';
import { findNeighbors } from '../../src/space/neighbors/neighbors';
import { Goal } from '../../src/compute/kernels/goal';
import { searcher } from '../../src/space/neighbors/queries';
import { reachFor } from '../../src/space/neighbors/radius';
import { searchTree } from '../../src/space/neighbors/search';
import { buildShadowTree, buildTree } from '../../src/space/neighbors/tree';
import { mixedTable, overlappingGroups, toCsv } from '../generate';
import { allDistances, spaceOf, testCompute } from '../helpers';

const compute = testCompute(2);

/** The lists must be what sorting every distance gives, to the last bit. */
function expectExact(space, { count, rows, distances: found }, among = () => true) {
  const wrong = allDistances(compute, space).filter((line, row) => {
    const nearest = Float64Array.from(line.filter((_, other) => other !== row && among(other))).sort();
    const listed = [...rows.subarray(row * count, (row + 1) * count)];
    const isRight = (other, rank) =>
      line[other] === nearest[rank] && found[row * count + rank] === nearest[rank];
    return listed.includes(row) || new Set(listed).size < count || !listed.every(isRight);
  });
  expect(wrong.length).toBe(0);
}

test.each(distances)('neighbours by $id distance are exact', ({ id }) => {
  const shapes = fc.record({
    rows: fc.integer({ min: 60, max: 600 }),
    numbers: fc.integer({ min: 2, max: 11 }),
    categories: fc.integer({ min: 0, max: 3 }),
    levels: fc.constantFrom(2, 5, 12),
    gaps: fc.constantFrom(0, 0.1),
    seed: fc.nat(),
  });
  const property = fc.property(shapes, fc.integer({ min: 1, max: 40 }), (shape, count) => {
    const space = spaceOf(compute, toCsv(mixedTable(shape).cells), { distance: { id } });
    expectExact(space, findNeighbors(space, count, compute));
  });
  fc.assert(property, { seed: 1, numRuns: id === 'euclidean' ? 20 : 4 });
});

test.each([
  ['one wild row', (value, row) => (row === 5 ? value * 1e9 : value)],
  ['a huge offset', (value) => value + 1.7e9],
  ['two very different scales', (value, row) => (row % 2 ? value * 1e-6 : value + 1e3)],
  ['many ties and copies', (value) => Math.round(value / 16) + 0.5],
])('the 16-bit screen loses no neighbour with %s', (_, distort) => {
  const points = overlappingGroups(700, 70, 4).map((point, row) => point.map((value) => distort(value, row)));
  const space = spaceOf(compute, toCsv(points));
  expectExact(space, findNeighbors(space, 12, compute));
});

test.each([
  ['groups', (point) => point],
  ['one wild row', (point, row) => point.map((value) => (row === 0 ? value * 1e12 : value))],
  ['two very different scales', (point, row) => point.map((value) => (row % 2 ? value * 1e-9 : value + 1e6))],
  ['fewer directions than axes', (point) => point.map((_, i) => point[i % 2] * (i + 1))],
  ['categories', (point, row) => [...point, `a${row % 3}`, `b${row % 7}`, `c${row % 11}`]],
])('shadows on principal axes lose no neighbour with %s', (_, distort) => {
  const space = spaceOf(compute, toCsv(overlappingGroups(1100, 33, 6).map(distort)), {
    distance: { id: 'euclidean' },
    preparation: { scale: 'none' },
  });
  expect(buildShadowTree(space, compute).shadows.points.numberWidth).toBe(16);
  expectExact(space, findNeighbors(space, 8, compute));
});

test('trees in their own order keep their shadows', () => {
  const space = spaceOf(compute, toCsv(overlappingGroups(1100, 33, 6)));
  const distinct = buildDistinctTree(space, compute);
  const cores = coreDistances(distinct, 5, compute);
  expect(Array.from(distinct.pointOf, (point) => cores[point])).toEqual(
    allDistances(compute, space).map((line) => Float64Array.from(line).sort()[4]),
  );
});

test('a tree of some rows serves all rows', () => {
  const space = spaceOf(compute, toCsv(overlappingGroups(900, 6, 4)));
  const tree = buildTree(
    space,
    compute,
    Int32Array.from({ length: 300 }, (_, i) => 3 * i),
  );
  expectExact(space, searchTree(tree, 5, compute), (row) => row % 3 === 0);
});

test('copies know the nearest row that differs', () => {
  const { distances: found, nearestDifferent } = findNeighbors(
    spaceOf(compute, 'x\n5\n5\n5\n7\n11'),
    2,
    compute,
  );
  expect([...found]).toEqual([0, 0, 0, 0, 0, 0, 2, 2, 4, 6]);
  expect([...nearestDifferent]).toEqual([2, 2, 2, 2, 4]);
});

test.each(distances)('a radius by $id distance takes in the rows at its very edge', ({ id }) => {
  const space = spaceOf(compute, toCsv(mixedTable({ rows: 400, numbers: 5 }).cells), { distance: { id } });
  const { search, reaches, rows } = searcher(buildTree(space, compute), Goal.Within, 401, compute, 1);
  allDistances(compute, space)
    .slice(0, 40)
    .forEach((line, row) => {
      const radius = line[(7 * row) % 400];
      reaches[0] = reachFor(space, radius, compute);
      search(compute.ints([row]));
      expect([...rows.slice(0, rows.indexOf(-1)).sort()]).toEqual(
        [...line.keys()].filter((other) => other !== row && line[other] <= radius),
      );
    });
});
