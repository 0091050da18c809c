// ROCK's neighbours, links and goodness measure, on a sample. A node is a row together with its copies.
import type { Compute } from '../../../compute/compute';
import { Measure } from '../../../compute/kernels/layout';
import { countKeys } from '../../../core/arrays';
import { extent, selectRank } from '../../../core/statistics';
import type { DistinctPoints } from '../../../space/duplicates';
import type { Space } from '../../../space/space';
import type { Affinities } from './agglomerate';

export interface Neighborhood {
  theta: number;
  /** The distance at which similarity falls to theta. */
  radius: number;
  /** f(θ): a row in a cluster of n is expected to have n to this power of neighbours there. */
  power: number;
}

/** A pair that is exactly at the threshold stays within it when its distance is rounded. */
const SLACK = 1 + 1e-6;

/**
 * Similarity is one minus the distance, which is first divided by its greatest value unless it ends at 1 anyway.
 * Without `theta`, it is set so that `share` of the pairs are neighbours. The power depends on the kind of data:
 * the paper's (1 - θ) / (1 + θ) is for baskets, and elsewhere lets one cluster swallow the rest, so it is measured.
 */
export function findNeighborhood(
  { rowCount, measure }: Space,
  distances: Float32Array,
  { theta, power, share }: { theta?: number; power?: number; share: number },
): Neighborhood {
  const farthest = measure === Measure.Gower ? 1 : extent(distances)[1] || 1;
  // Each row's distance to itself comes first.
  const rank = rowCount - 1 + Math.ceil(share * (distances.length - rowCount));
  theta ??= Math.floor(1e6 * (1 - selectRank(new Float64Array(distances), rank) / farthest)) / 1e6;
  const radius = (1 - theta) * farthest * SLACK;
  const neighborCount =
    distances.reduce((count, distance) => count + Number(distance <= radius), 0) / rowCount;
  power ??= Math.log1p(neighborCount) / Math.log1p(rowCount);
  return { theta, radius, power };
}

/** Two rows have a link for each neighbour in common. Goodness is links found over links expected. */
export function linkNodes(
  distances: Float32Array,
  { firstRows, pointOf }: DistinctPoints,
  { radius, power }: Neighborhood,
  compute: Compute,
): Affinities {
  const count = firstRows.length;
  const sizes = countKeys(pointOf, count);
  const words = Math.ceil(pointOf.length / 32);
  const neighbors = new Int32Array(count * words);
  for (let node = 0; node < count; node++) {
    for (let row = 0; row < pointOf.length; row++) {
      if (row !== firstRows[node] && distances[node * count + pointOf[row]] <= radius)
        neighbors[node * words + (row >> 5)] |= 1 << row;
    }
  }

  const links = new Float64Array(count * count);
  for (let a = 0; a < count; a++) {
    compute.checkpoint();
    for (let b = 0; b < a; b++)
      links[a * count + b] = links[b * count + a] = sizes[a] * sizes[b] * commonBits(neighbors, a, b, words);
  }

  const expected = Float64Array.from({ length: pointOf.length + 1 }, (_, size) => size ** (1 + 2 * power));
  return {
    count,
    score: (a, b) =>
      links[a * count + b] / (expected[sizes[a] + sizes[b]] - expected[sizes[a]] - expected[sizes[b]]),
    unite(kept, gone) {
      sizes[kept] += sizes[gone];
      for (let other = 0; other < count; other++)
        links[other * count + kept] = links[kept * count + other] += links[gone * count + other];
    },
  };
}

function commonBits(sets: Int32Array, a: number, b: number, words: number): number {
  let total = 0;
  for (let word = 0; word < words; word++) {
    let bits = sets[a * words + word] & sets[b * words + word];
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    total += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return total;
}
