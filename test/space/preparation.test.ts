import { expect, test } from 'vitest';
import { randomNormal, seededRandom } from '../../src/core/random';
import { fitScale, tame, unscale } from '../../src/space/scaling';
import { toCsv } from '../generate';
import { allDistances, condensed, expectClose, open, spaceOf, testCompute } from '../helpers';

const compute = testCompute();
const normals = (count, seed = 1) => {
  const random = seededRandom(seed);
  return Float64Array.from({ length: count }, () => randomNormal(random));
};
const noticesOf = (csv, input = {}) => {
  const { session, recipe } = open(compute, csv, input);
  return Object.fromEntries(session.space(recipe).notices.map(({ code, message }) => [code, message]));
};

test.each([
  ['positive', (z) => Math.exp(2 * z), 'log'],
  ['with zeros', (z) => (z < -1 ? 0 : Math.exp(2 * z)), 'log'],
  ['with losses', (z) => Math.exp(2 * z) - 0.5, 'asinh'],
])('a heavy tail, %s, is tamed and can be undone', (_, shape, kind) => {
  const values = normals(1000).map(shape);
  const scale = fitScale(values.slice(), 'auto', false, false);
  expect(scale.taming?.kind).toBe(kind);
  expectClose(
    values.map((value) => unscale(scale, (tame(scale.taming, value) - scale.center) / scale.spread)),
    values,
  );
});

test('one absurd value neither takes a logarithm nor flattens its column', () => {
  const values = normals(1000).map((z, i) => (i === 0 ? 1e9 : 50 + z));
  const { taming, spread } = fitScale(values, 'auto', false, false);
  expect(taming).toBeUndefined();
  expect(spread).toBeCloseTo(1, 1);
});

test('a small, distant group is not a heavy tail', () => {
  const values = normals(1000).map((z, i) => Math.abs(z) + (i < 60 ? 30 : 0));
  expect(fitScale(values, 'auto', false, false).taming).toBeUndefined();
});

test('nor is a sixth of the rows, far from a group round zero', () => {
  const values = normals(1000).map((z, i) => z + (i < 170 ? 12 : 0));
  expect(fitScale(values, 'auto', false, false).taming).toBeUndefined();
});

test('extremes are capped for clustering only', () => {
  const { stages, recipe } = open(compute, toCsv([...normals(200)].map((z, i) => [i === 0 ? 1e4 : z])));
  expect(stages.space(recipe).value.space.points.values[0]).toBeGreaterThan(5000);
  expect(stages.space(recipe, 'clustering').value.space.points.values[0]).toBeLessThan(5);
});

test('an even yes/no column weighs as much as a number', () => {
  const [byNumber, byAnswer] = allDistances(
    compute,
    spaceOf(compute, 'x,answer\n1.5,no\n3.5,no\n1.5,yes\n3.5,yes', {}),
  )[0].slice(1);
  expect(byAnswer).toBeCloseTo(byNumber);
});

const gappy = 'x,colour,note\n1.5,red,a\n,red,b\n4.5,,c\n,,d\n10.5,blue,e';
const columns = [{ name: 'note', role: 'ignored' }];

test('a missing number is the median, a missing category a level, and an empty row is named', () => {
  const input = { columns, preparation: { scale: 'none' }, distance: { id: 'manhattan' } };
  expectClose(condensed(allDistances(compute, spaceOf(compute, gappy, input))), [3, 4, 10, 1, 7, 7]);
  const notices = noticesOf(gappy, input);
  expect(notices['missing-cells']).toContain('(2, in x, colour)');
  expect(notices['rows-left-out']).toMatch(/: 4\.$/);
});

test('incomplete rows can be dropped instead', () => {
  expect(noticesOf(gappy, { columns, preparation: { missing: 'drop' } })['rows-left-out']).toMatch(
    /: 2, 3, 4\.$/,
  );
});

test('a column that repeats another is pointed out', () => {
  const other = normals(60, 2);
  const rows = [...normals(60)].map((z, i) => [
    z,
    other[i],
    32 + 1.8 * z,
    'abc'[i % 3],
    ['x', 'y', 'z'][i % 3],
  ]);
  const message = noticesOf(toCsv(rows, ['celsius', 'rain', 'fahrenheit', 'site', 'zone']))[
    'redundant-columns'
  ];
  expect(message).toMatch(/: fahrenheit \(like celsius\), zone \(like site\)\.$/);
});

test.each(['none', 'zscore', 'auto'])('numbers too large to square are refused under %s scaling', (scale) => {
  const csv = 'mass,y\n1e200,1.5\n-1e200,2\n3e200,7\n1,4';
  expect(() => spaceOf(compute, csv, { preparation: { scale } })).toThrow(/too far apart/);
});

test('unscaled numbers too large for stored distances are refused, not clustered blindly', () => {
  const csv = toCsv(Array.from({ length: 12 }, (_, i) => [i % 2 ? 9.9e99 : i + 0.5, i * i]));
  const { session, recipe } = open(compute, csv, {
    preparation: { scale: 'none' },
    clustering: { id: 'pam' },
  });
  expect(() => session.clustering(recipe)).toThrow(/too far apart/);
});
