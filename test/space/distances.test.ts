import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distances } from '../../src/analysis/catalog';
import { distanceShares } from '../../src/space/space';
import { mixedTable, toCsv } from '../generate';
import { allDistances, condensed, expectClose, open, spaceOf, testCompute, unscaled } from '../helpers';
import scipy from '../reference/expected/distances.json';
import daisy from '../reference/expected/gower.json';

const compute = testCompute();
const pairsOf = (csv, recipe) => condensed(allDistances(compute, spaceOf(compute, csv, recipe)));
const by = (id, parameters = {}) => ({ ...unscaled, distance: { id, parameters } });
const typed = (count, type) => Array.from({ length: count }, (_, i) => ({ name: `x${i + 1}`, type }));

describe('worked examples', () => {
  test('Minkowski distances of orders 1, 2 and 3', () => {
    const csv = 'a,b,c,d\n1,0,1,0\n2,1,-3,-1';
    expectClose(pairsOf(csv, by('manhattan')), [7]);
    expectClose(pairsOf(csv, by('euclidean')), [Math.sqrt(19)]);
    expectClose(pairsOf(csv, by('minkowski', { q: 3 })), [Math.cbrt(67)]);
  });

  test('matching counts shared absences and Jaccard does not', () => {
    const csv = toCsv([
      [0, 0, 1, 1, 0, 1, 0, 1],
      [0, 1, 1, 0, 0, 1, 0, 0],
    ]);
    expectClose(pairsOf(csv, { ...by('matching'), columns: typed(8, 'binary') }), [1 - 5 / 8]);
    expectClose(pairsOf(csv, { ...by('jaccard'), columns: typed(8, 'asymmetric') }), [1 - 2 / 5]);
    expectClose(pairsOf(csv, { ...by('jaccard'), columns: typed(8, 'numeric') }), [1 - 2 / 5]);
  });

  test('the mutual neighbour distance depends on the other rows', () => {
    const alone = allDistances(compute, spaceOf(compute, 'x\n0\n1\n2.2', by('mnd')));
    expect([alone[0][1], alone[1][2]]).toEqual([2, 3]);
    const crowded = allDistances(compute, spaceOf(compute, 'x\n0\n1\n2.2\n-0.3\n-0.5\n-0.7', by('mnd')));
    expect([crowded[0][1], crowded[1][2]]).toEqual([5, 3]);
  });

  test('Gower scales a negative column by its range', () => {
    expectClose(pairsOf('t,c\n-9,red\n-5,red\n-1,blue', { distance: { id: 'gower' } }), [0.25, 1, 0.75]);
  });

  test('small gaps between large numbers survive', () => {
    expect(pairsOf('t\n1700000000\n1700000001\n1700000003', by('euclidean'))).toEqual([1, 3, 2]);
  });

  test('matching can weigh a column by its levels', () => {
    const csv = 'shape,side\nround,left\nflat,left\nlong,right\nround,right';
    expectClose(pairsOf(csv, by('matching', { weighting: 'levels' })), [0.6, 1, 0.4, 1, 1, 0.6]);
  });

  test.each([
    ['yes', 'no'],
    ['ja', 'nein'],
    ['checked', 'unchecked'],
  ])('Jaccard takes %s for present, and %s for absent', (yes, no) => {
    const csv = toCsv([
      [yes, no, no, yes],
      [yes, yes, no, no],
      [no, no, yes, no],
    ]);
    expectClose(pairsOf(csv, { ...by('jaccard'), columns: typed(4, 'binary') }), [2 / 3, 1, 1]);
  });

  test('Jaccard takes each level of a category as a presence', () => {
    const columns = ['shape', 'colour'].map((name) => ({ name, type: 'nominal' }));
    expectClose(pairsOf('shape,colour\nround,red\nflat,red\nlong,blue', { ...by('jaccard'), columns }), [
      2 / 3,
      1,
      1,
    ]);
  });

  test('under Gower, rows with no column in common are as far apart as can be', () => {
    expectClose(pairsOf('a,b\n1.5,\n,2.5\n3.5,4.5', by('gower')), [1, 1, 1]);
  });

  test('a row with no direction is 1 from the others', () => {
    expectClose(pairsOf('a,b,c\n0.1,0.1,0.1\n7,7,7\n1,2,4', by('correlation')), [0, 1, 1]);
  });
});

describe('equal to SciPy', () => {
  const csv = toCsv(scipy.points);

  test.each(scipy.cases)('$distance $parameters, scale $scale, weighted $weighted', (given) => {
    const columns = given.weighted ? scipy.weights.map((weight, i) => ({ name: `x${i + 1}`, weight })) : [];
    const recipe = { ...by(given.distance, given.parameters), preparation: { scale: given.scale }, columns };
    expectClose(pairsOf(csv, recipe), given.expected);
  });

  test.each(['jaccard', 'matching'])('%s', (id) =>
    expectClose(pairsOf(toCsv(scipy.ticks), by(id)), scipy[id]),
  );

  test('scaled by row', () => expectClose(pairsOf(csv, { preparation: { scaleRows: true } }), scipy.byRow));

  test('on the most variable columns', () => {
    expectClose(pairsOf(csv, { preparation: { scale: 'none', mostVariable: 2 } }), scipy.mostVariable);
  });

  test('on all of the principal components', () => {
    expectClose(pairsOf(csv, { preparation: { scale: 'none', varianceShare: 1 } }), scipy.cases[0].expected);
  });
});

test.each(daisy)("Gower equals R's daisy with $title", ({ csv, asymmetric, weights, expected }) => {
  const flag = asymmetric ? { type: 'asymmetric', order: ['0', '1'] } : { type: 'binary' };
  const columns = [
    { name: 'size', type: 'numeric' },
    { name: 'income', type: 'ratio' },
    { name: 'colour', type: 'nominal' },
    { name: 'grade', type: 'ordinal', order: ['d', 'c', 'b', 'a'] },
    { name: 'side', type: 'binary' },
    { name: 'fever', ...flag },
    { name: 'cough', ...flag },
  ].map((column, i) => ({ ...column, weight: weights[i] }));
  expectClose(pairsOf(csv, { distance: { id: 'gower' }, columns }), expected);
});

test.each(distances)('$id is symmetric, 0 to itself, and a metric where it says so', ({ id, parameters }) => {
  const shapes = fc.record({
    rows: fc.integer({ min: 20, max: 26 }),
    numbers: fc.integer({ min: 2, max: 5 }),
    categories: fc.integer({ min: 0, max: 3 }),
    levels: fc.integer({ min: 2, max: 4 }),
    gaps: fc.constantFrom(0, 0.2),
    seed: fc.nat(),
  });
  const property = fc.property(shapes, fc.constantFrom(0.5, 1.5, 4), (shape, q) => {
    const distance = { id, parameters: 'q' in parameters ? { q } : {} };
    const space = spaceOf(compute, toCsv(mixedTable(shape).cells), { distance });
    const d = allDistances(compute, space);
    const holds = (check) => d.every((line, i) => line.every((_, j) => check(i, j)));
    expect(holds((i, j) => d[i][j] >= 0 && d[i][j] === d[j][i] && d[i][i] === 0)).toBe(true);
    if (space.isMetric)
      expect(holds((i, j) => d.every((_, k) => d[i][j] <= d[i][k] + d[k][j] + 1e-9))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test("each column's share of a distance", () => {
  const csv = 'a,b,colour\n0.5,1,red\n3.5,3,blue\n9,9.5,green\n7,7,red';
  const shares = (id) => Object.fromEntries(distanceShares(spaceOf(compute, csv, by(id)), 0, 1, compute));
  expect(shares('euclidean')).toEqual({ a: 9 / 14, b: 4 / 14, colour: 1 / 14 });
  expect(shares('manhattan')).toEqual({ a: 3 / 6, b: 2 / 6, colour: 1 / 6 });
});

test('Auto takes Jaccard for tick boxes and Euclidean otherwise, and says which', () => {
  const chosen = (csv, input) => {
    const { session, recipe } = open(compute, csv, input);
    return session.space(recipe).distance;
  };
  expect(chosen(toCsv(scipy.ticks), { columns: typed(7, 'asymmetric') })).toBe('jaccard');
  expect(chosen(toCsv(scipy.points), {})).toBe('euclidean');
});
