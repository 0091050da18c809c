import { expect, test } from 'vitest';
import { linkByRepresentatives } from '../../src/cluster/hierarchy/link-representatives';
import { argMax } from '../../src/core/arrays';
import { randomNormal, seededRandom } from '../../src/core/random';
import { mean } from '../../src/core/statistics';
import { blobs, overlappingGroups, toCsv } from '../generate';
import { expectClose, spaceOf, testCompute } from '../helpers';
import { match, treeMethod } from './tree-helpers';

const compute = testCompute();
const cure = treeMethod(compute, 'cure');
const distance = (a: number[], b: number[]) => Math.hypot(...a.map((x, i) => x - b[i]));
const gap = (from: number[][], to: number[][]) =>
  Math.min(...from.flatMap((a) => to.map((b) => distance(a, b))));

/** CURE by its definition, looking at every pair before every merge. */
function naiveHeights(points: number[][], count: number, shrink: number) {
  const describe = (members: number[][], candidates: number[][]) => {
    const center = members[0].map((_, i) => mean(members.map((point) => point[i])));
    const scattered: number[][] = [];
    while (scattered.length < Math.min(count, candidates.length))
      scattered.push(
        candidates[argMax(candidates.map((point) => gap([point], scattered.length ? scattered : [center])))],
      );
    return {
      members,
      scattered,
      shrunk: scattered.map((point) => point.map((x, i) => x + shrink * (center[i] - x))),
    };
  };
  let clusters = points.map((point) => describe([point], [point]));
  return points.slice(1).map(() => {
    const pairs = clusters.flatMap((a, i) =>
      clusters.slice(0, i).map((b) => ({ a, b, height: gap(a.shrunk, b.shrunk) })),
    );
    const { a, b, height } = pairs[argMax(pairs.map((pair) => -pair.height))];
    const union = describe([...a.members, ...b.members], [...a.scattered, ...b.scattered]);
    clusters = [...clusters.filter((cluster) => cluster !== a && cluster !== b), union];
    return height;
  });
}

test.each([
  [10, 0.3],
  [3, 0.6],
  [2, 0],
  [1, 1],
])('%d representatives shrunk by %d: merges as the definition does', (representatives, shrink) => {
  const points = overlappingGroups(45, 3, 3, representatives);
  const options = { representatives, shrink, weedings: [] };
  const { edges } = linkByRepresentatives(
    spaceOf(compute, toCsv(points)),
    new Int32Array(45).fill(1),
    options,
    compute,
  );
  expectClose(edges.weights, naiveHeights(points, representatives, shrink));
});

/** A large ellipse with a small one beside it, and then some rows strewn far and wide. */
function ellipses(rows: number, strewn: number, seed: number) {
  const random = seededRandom(seed);
  const labels = Array.from({ length: rows }, (_, row) => Number(row % 6 === 0));
  const points = labels.map((label) => {
    const [radius, angle] = [Math.sqrt(random()) * (label ? 0.45 : 1), 2 * Math.PI * random()];
    return [10 * radius * Math.cos(angle), 2 * radius * Math.sin(angle) + 7 * label];
  });
  for (let i = 0; i < strewn; i++) points.push([100 * random() - 50, 100 * random() - 50]);
  return { points, score: (found) => match(found.labels.slice(0, rows), labels) };
}

test.each([1, 2, 3])(
  'keeps a large and a small long cluster apart, where k-means does not (seed %d)',
  (seed) => {
    const { points, score } = ellipses(600, 0, seed);
    expect(score(cure(points, { k: 2 }))).toBe(1);
    expect(score(treeMethod(compute, 'kmeans')(points, { k: 2 }))).toBeLessThan(0.2);
  },
);

test('removes outliers, which would otherwise take the top of the tree', () => {
  const { points, score } = ellipses(600, 15, 1);
  expect(score(cure(points, { k: 2 }))).toBe(1);
  expect(score(cure(points, { k: 2, outliers: 'keep' }))).toBeLessThan(0.2);
});

test('does not take a whole sparse group for outliers', () => {
  const random = seededRandom(1);
  const labels = Array.from({ length: 300 }, (_, row) => row % 4);
  const points = labels.map((label) =>
    Array.from({ length: 12 }, (_, i) => (i === label ? 30 : 0) + (label ? 1 : 2.5) * randomNormal(random)),
  );
  expect(match(cure(points, { k: 4 }).labels, labels)).toBe(1);
});

test("labels the rows outside its sample, says so, and is cut the same by the plot's height", () => {
  const { points, score } = ellipses(3000, 0, 1);
  const found = cure(points, { k: 2, sample: 400 });
  expect([score(found), found.codes]).toEqual([1, ['sampled']]);
  expect(cure(points, { threshold: found.plot.cut.height, sample: 400 }).labels).toEqual(found.labels);
});

test('gives as many clusters as there are rows, if asked', () => {
  expect(cure(blobs({ rows: 90 }).points, { k: 90 }).sizes).toHaveLength(90);
});

test('a clump at the edge of a group does not outlast the merge of two groups', () => {
  const { points, labels } = blobs({ rows: 600, groups: 2, gap: 7 });
  const clump = blobs({ rows: 20, groups: 1, seed: 2 }).points.map(([x, y]) => [x / 4 - 7, y / 4]);
  const score = (outliers) =>
    match(cure([...points, ...clump], { k: 2, outliers }).labels.slice(0, 600), labels);
  expect(score('remove')).toBeGreaterThan(0.95);
  expect(score('keep')).toBeLessThan(0.2);
});
