import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bisect } from '../../src/cluster/hierarchy/linked/bisect';
import { mergeScore } from '../../src/cluster/hierarchy/linked/chameleon-scores';
import { edgesAcross } from '../../src/cluster/hierarchy/linked/weighted-graph';
import { randomNormal, seededRandom } from '../../src/core/random';
import { sum } from '../../src/core/statistics';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, toCsv } from '../generate';
import { testCompute } from '../helpers';
import { clusterWith, renumbered } from './density-helpers';

const compute = testCompute();
const chameleon = (rows, parameters = {}) => clusterWith(compute, 'chameleon', toCsv(rows), parameters);

function graphOf(count, isJoined) {
  const nodes = [...Array(count).keys()];
  const lists = nodes.map((a) => nodes.filter((b) => a !== b && isJoined(Math.min(a, b), Math.max(a, b))));
  const targets = Int32Array.from(lists.flat());
  return {
    sizes: new Int32Array(count).fill(1),
    starts: Int32Array.from([...nodes, count], (node) => lists.slice(0, node).flat().length),
    targets,
    weights: new Float64Array(targets.length).fill(1),
  };
}

test.each([1, 2, 3])('bisects a long lattice straight across (seed %i)', (seed) => {
  const width = 8;
  const lattice = graphOf(width * 50, (a, b) => b - a === width || (b - a === 1 && b % width > 0));
  expect(edgesAcross(lattice, bisect(lattice, seededRandom(seed))).count).toBe(width);
});

test('leaves a quarter of any graph on each side', () => {
  const check = (count, density, seed) => {
    const random = seededRandom(seed);
    const draws = Array.from({ length: count * count }, random);
    const size = sum(
      bisect(
        graphOf(count, (a, b) => draws[a * count + b] < density / 20),
        random,
      ),
    );
    expect(Math.min(size, count - size)).toBeGreaterThanOrEqual(count / 4);
  };
  const cases = fc.property(fc.integer({ min: 2, max: 90 }), fc.nat(6), fc.nat(), check);
  fc.assert(cases, { seed: 1, numRuns: 60 });
});

test('scores a worked example', () => {
  const a = { nodes: new Int32Array(30), seam: { weight: 8, count: 10 } };
  const b = { nodes: new Int32Array(10), seam: { weight: 2, count: 5 } };
  // Interconnectivity is 1.4 / 5. Closeness is 0.35 / (0.75 × 0.8 + 0.25 × 0.4).
  expect(mergeScore(a, b, { weight: 1.4, count: 4 }, 2)).toBeCloseTo(0.28 * 0.5 ** 2, 12);
});

test.each([{ k: 3 }, {}])('recovers a disc in two rings, in noise, given %o', (parameters) => {
  const random = seededRandom(1);
  const rings = Array.from({ length: 1800 }, (_, row) => [0, 1, 1, 2, 2, 2][row % 6]);
  const points = rings.map((ring) => {
    const [radius, angle] = [5 * ring + 0.4 * randomNormal(random), 2 * Math.PI * random()];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  const noise = Array.from({ length: 150 }, () => [24 * random() - 12, 24 * random() - 12]);
  const { labels } = chameleon([...points, ...noise], parameters);
  expect(agreement(labels.slice(0, rings.length), rings).ari).toBeGreaterThan(0.95);
});

test.each([1, 2, 25, 60])('makes exactly %i clusters of 60 rows', (k) => {
  expect(chameleon(blobs({ rows: 60 }).points, { k }).sizes).toHaveLength(k);
});

test('labels the rows outside its sample, and says so', () => {
  const { points, labels } = blobs({ rows: 10_500, gap: 20 });
  const found = chameleon(points, { k: 3 });
  expect(renumbered(found.labels)).toEqual(renumbered(labels));
  expect(found.notices.map(({ code }) => code)).toEqual(['graph-sample']);
});
