import { expect, test } from 'vitest';
import { anchorsOf, nameClusters } from '../../src/analysis/names/naming';
import { randomNormal, seededRandom, shuffle } from '../../src/core/random';
import { toCsv } from '../generate';
import { open, testCompute, unscaled } from '../helpers';

const compute = testCompute();

/** Rows round each place on a line. */
function groups(sizes: Record<number, number>, seed = 1) {
  const random = seededRandom(seed);
  return Object.entries(sizes).flatMap(([place, size]) =>
    Array.from({ length: size }, () =>
      [Number(place), 0].map((at) => (at + randomNormal(random)).toFixed(5)),
    ),
  );
}

function cluster(rows, k, names?) {
  const clustering = { id: 'agnes', parameters: { k, linkage: 'average' } };
  const { stages, recipe } = open(compute, toCsv(rows), { ...unscaled, clustering, names });
  const { labels } = stages.clusters(recipe).value;
  const clusterAt = (place) => labels[rows.findIndex((row) => Math.abs(row.at(-2) - place) < 2)] + 1;
  const naming = nameClusters(stages, recipe);
  return {
    ...naming,
    stages,
    recipe,
    namesAt: (...places) => places.map((place) => naming.names[clusterAt(place)]),
    name: (...places) =>
      places.map((place) => ({ name: `at ${place}`, ...anchorsOf(stages, recipe, clusterAt(place)) })),
  };
}

const rows = groups({ 0: 120, 20: 80, 100: 50 });
const names = cluster(rows, 3).name(0, 20, 100);
const ALL = ['at 0', 'at 20', 'at 100'];

test.each([1, 2, 3, 4, 5])('names follow rows that are shuffled, thinned and added to (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const changed = shuffle(random, [...rows.filter(() => random() < 0.7), ...groups({ 100: 200 }, seed + 1)]);
  const after = cluster(changed, 3, names);
  expect(after.namesAt(0, 20, 100)).toEqual(ALL);
  expect(after.places).toEqual([2, 3, 1]);
  expect(after.notices).toEqual([]);
});

test('with a column of ids, names outlast an edit of every row', () => {
  const withIds = (some) => some.map((row, i) => [`part-${i}`, ...row]);
  const given = cluster(withIds(rows), 3).name(0, 20, 100);
  const measuredAgain = withIds(groups({ 0: 120, 20: 80, 100: 50 }, 9)).reverse();
  expect(cluster(measuredAgain, 3, given).namesAt(0, 20, 100)).toEqual(ALL);
});

test('two clusters that merge get neither name, and both are reported', () => {
  const merged = cluster(rows, 2, names);
  expect(merged.namesAt(0, 100)).toEqual([undefined, 'at 100']);
  expect(merged.notices).toEqual([
    { code: 'unmatched-names', message: expect.stringContaining('"at 0", "at 20"') },
  ]);
});

test('a merger is also seen when many rows were added elsewhere', () => {
  const grown = cluster([...rows, ...groups({ 300: 300 })], 3, names);
  expect(grown.namesAt(0, 100, 300)).toEqual([undefined, 'at 100', undefined]);
});

test('a merger of two tiny clusters is seen', () => {
  const many = groups({ 0: 900, 100: 6, 120: 5 });
  expect(cluster(many, 2, cluster(many, 3).name(100, 120)).places).toEqual([null, null]);
});

test('a cluster that splits gives its name to neither half', () => {
  const even = groups({ 0: 80, 20: 80, 100: 50 });
  expect(cluster(even, 3, cluster(even, 2).name(0, 100)).namesAt(0, 20, 100)).toEqual([
    undefined,
    undefined,
    'at 100',
  ]);
});

test('another table of the same shape gets no names', () => {
  expect(cluster(groups({ 0: 120, 20: 80, 100: 50 }, 2), 3, names).places).toEqual([null, null, null]);
});

test('a cluster takes one name, the later', () => {
  expect(cluster(rows, 3, [names[0], { ...names[0], name: 'later' }]).places).toEqual([null, 1]);
});

test('naming clusters nothing again', () => {
  const { stages, recipe } = cluster(rows, 3);
  expect(stages.clusters({ ...recipe, names }).id).toBe(stages.clusters(recipe).id);
});
