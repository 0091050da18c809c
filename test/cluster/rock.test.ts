import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agglomerate, ownersAfter } from '../../src/cluster/hierarchy/linked/agglomerate';
import { findNeighborhood, linkNodes } from '../../src/cluster/hierarchy/linked/rock-links';
import { seededRandom } from '../../src/core/random';
import { agreement } from '../../src/evaluate/agreement';
import { distinctPoints } from '../../src/space/duplicates';
import { distanceMatrix } from '../../src/space/stored';
import { blobs, toCsv } from '../generate';
import { expectClose, spaceOf, testCompute } from '../helpers';
import reference from '../reference/expected/rock.json';
import { clusterWith, renumbered } from './density-helpers';

const compute = testCompute();
const rock = (rows, parameters = {}) => clusterWith(compute, 'rock', toCsv(rows), parameters);
const codes = ({ notices }) => notices.map(({ code }) => code);

/** Two parties of unequal size, whose members follow the party's line on most of 16 votes. */
function votes(rows) {
  const random = seededRandom(1);
  const parties = Array.from({ length: rows }, () => Number(random() < 0.6));
  const cells = parties.map((party) =>
    Array.from({ length: 16 }, (_, vote) =>
      (party + vote + Number(random() < 0.15)) % 2 ? 'for' : 'against',
    ),
  );
  return { cells, parties };
}

describe.each(reference)('against cba at theta $theta', ({ baskets, theta, links, labels }) => {
  const linked = () => {
    const csv = toCsv(baskets.map((basket) => basket.split('')));
    const columns = Array.from({ length: 24 }, (_, i) => ({ name: `x${i + 1}`, type: 'asymmetric' }));
    const space = spaceOf(compute, csv, { columns, distance: { id: 'jaccard' } });
    const distances = distanceMatrix(space, compute);
    const neighborhood = findNeighborhood(space, distances, {
      theta,
      power: (1 - theta) / (1 + theta),
      share: 0,
    });
    return linkNodes(distances, distinctPoints(space.coordinates, compute), neighborhood, compute);
  };

  test('counts the same links', () => {
    const { score } = linked();
    const expectedLinks = 2 ** (1 + (2 * (1 - theta)) / (1 + theta)) - 2;
    const pairs = baskets.flatMap((_, a) => baskets.slice(a + 1).map((_, i) => [a, a + 1 + i]));
    expectClose(
      pairs.map(([a, b]) => score(a, b) * expectedLinks),
      links,
    );
  });

  test('merges into the same clusters', () => {
    const merges = agglomerate(linked(), compute).slice(0, labels.length - new Set(labels).size);
    expect(renumbered(ownersAfter(merges, labels.length))).toEqual(renumbered(labels));
  });
});

test('every merge is the best on offer, and none is left undone', () => {
  const check = (count, seed) => {
    const random = seededRandom(seed);
    const ties = Array.from({ length: count * count }, () => (random() < 0.1 ? Math.ceil(3 * random()) : 0));
    const members = Array.from({ length: count }, (_, i) => [i]);
    const score = (a, b) =>
      members[a]
        .flatMap((i) => members[b].map((j) => ties[i * count + j] + ties[j * count + i]))
        .reduce((x, y) => x + y, 0) / (members[a].length + members[b].length || 1);
    const best = () =>
      Math.max(0, ...members.flatMap((_, a) => members.slice(0, a).map((_, b) => score(a, b))));
    const unite = (kept, gone) => {
      expect(score(kept, gone)).toBe(best());
      members[kept].push(...members[gone].splice(0));
    };
    agglomerate({ count, score, unite }, compute);
    expect(best()).toBe(0);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 20 }), fc.nat(), check), { seed: 1, numRuns: 30 });
});

test.each([
  { rows: 400, notices: [] },
  { rows: 3000, notices: ['rock-sample'] },
])('splits $rows voters by party', ({ rows, notices }) => {
  const { cells, parties } = votes(rows);
  const found = rock(cells);
  expect([found.sizes.length, codes(found)]).toEqual([2, notices]);
  expect(
    agreement(
      found.labels.map((label) => label + 1),
      parties,
    ).ari,
  ).toBeGreaterThan(0.9);
});

test('gives the same answer from the values that it reports', () => {
  const { cells } = votes(200);
  const found = rock(cells, { k: 4 });
  expect(rock(cells, found.parameters).labels).toEqual(found.labels);
});

test('weeds out a lone row and a tiny clique, and does not spend clusters on them', () => {
  const { points, labels } = blobs();
  const found = rock([...points, [-30, 30], [40, 40], [40.1, 40], [40, 40.1]], { k: 3 });
  expect(renumbered(found.labels)).toEqual([...renumbered(labels), -1, -1, -1, -1]);
});

test('joins the nearest groups, and says so, when the links run out before k', () => {
  const rows = [0, 100, 130].flatMap((start) => Array.from({ length: 20 }, (_, i) => [start + i / 10]));
  const found = rock(rows, { k: 2 });
  expect(renumbered(found.labels)).toEqual(rows.map(([x]) => Number(x >= 100)));
  expect(codes(found)).toEqual(['unlinked-groups']);
});
