import type { Compute } from '../compute/compute';
import { groupByKey, membersOf } from '../core/arrays';
import { extent, groupCount, sum } from '../core/statistics';
import { linesOf } from '../space/eigen';
import type { Space } from '../space/space';
import { withDistances } from './pairwise';

/** A cluster's rows that are not leaves of its spanning tree, and the longest edge between them. */
interface Interior {
  size: number;
  rows: Int32Array;
  cores: number[];
  sparseness: number;
}

/**
 * Density-based clustering validation (Moulavi and others 2014): from 1, where the thinnest ground inside each
 * cluster is far denser than any between clusters, to -1. Noise and lone rows count as 0. NaN if undefined.
 */
export function dbcv(space: Space, labels: Int32Array, compute: Compute): number {
  const { numberNames, categories } = space.coordinates;
  const groups = groupByKey(labels, groupCount(labels));
  const interiors = Array.from(groups.starts.subarray(1), (_, cluster) => membersOf(groups, cluster))
    .filter((rows) => rows.length > 1)
    .map((rows) => interiorOf(space, rows, numberNames.length + categories.length, compute));
  if (interiors.length < 2) return NaN;

  const scores = interiors.map((own) => {
    const others = interiors.filter((other) => other !== own);
    const rows = Int32Array.from(others.flatMap((other) => [...other.rows]));
    const cores = others.flatMap((other) => other.cores);
    const separation = withDistances(space, own.rows, rows, compute, (distances) => {
      let least = Infinity;
      for (let i = 0, at = 0; i < own.rows.length; i++) {
        for (let j = 0; j < rows.length; j++, at++)
          if (distances[at] < least) least = Math.min(least, Math.max(distances[at], own.cores[i], cores[j]));
      }
      return least;
    });
    return (own.size * (separation - own.sparseness)) / Math.max(separation, own.sparseness) || 0;
  });
  return sum(scores) / labels.length;
}

function interiorOf(space: Space, rows: Int32Array, dimensions: number, compute: Compute): Interior {
  return withDistances(space, rows, rows, compute, (distances) => {
    const lines = linesOf(distances, rows.length);
    const cores = lines.map((line) => (compute.checkpoint(), coreDistance(line, dimensions)));
    const edges = reachabilityTree(lines, cores);
    const degrees = new Int32Array(rows.length);
    for (const { from, to } of edges) for (const end of [from, to]) degrees[end]++;
    const isInner = (i: number): boolean => (rows.length === 2 ? i === 0 : degrees[i] > 1);
    const inner = edges.filter(({ from, to }) => isInner(from) && isInner(to));
    return {
      size: rows.length,
      rows: rows.filter((_, i) => isInner(i)),
      cores: cores.filter((_, i) => isInner(i)),
      sparseness: extent((inner.length > 0 ? inner : edges).map(({ length }) => length))[1],
    };
  });
}

/** The power mean of order -d. Taken relative to the nearest row, or it would overflow in many dimensions. */
function coreDistance(line: Float64Array, dimensions: number): number {
  let nearest = Infinity;
  for (let i = 0; i < line.length; i++) if (line[i] < nearest && line[i] > 0) nearest = line[i];
  if (nearest === Infinity) return 0;
  let total = 0;
  for (let i = 0; i < line.length; i++) if (line[i] > 0) total += wholePower(nearest / line[i], dimensions);
  return nearest * (total / (line.length - 1)) ** (-1 / dimensions);
}

/** By squaring, which is many times quicker than `**`. */
function wholePower(base: number, exponent: number): number {
  let power = 1;
  for (let rest = exponent, square = base; rest > 0; rest >>= 1, square *= square)
    if (rest & 1) power *= square;
  return power;
}

/**
 * Prim's tree under mutual reachability. Many edges tie there, and the index depends on which are taken, so this
 * follows the hdbscan package: start from the first row, and give every tie to the earlier row.
 */
function reachabilityTree(
  lines: Float64Array[],
  cores: number[],
): { from: number; to: number; length: number }[] {
  const outside = cores.map((_, to) => ({ from: 0, to, length: Infinity })).slice(1);
  const edges: typeof outside = [];
  for (let last = 0; outside.length > 0; last = edges[edges.length - 1].to) {
    let shortest = 0;
    const [line, core] = [lines[last], cores[last]];
    for (let i = 0, least = Infinity; i < outside.length; i++) {
      const edge = outside[i];
      // Most edges are settled by the distance alone.
      if (line[edge.to] <= edge.length) {
        const length = Math.max(line[edge.to], core, cores[edge.to]);
        if (length < edge.length || (length === edge.length && last < edge.from)) {
          edge.from = last;
          edge.length = length;
        }
      }
      if (edge.length < least) {
        least = edge.length;
        shortest = i;
      }
    }
    edges.push(...outside.splice(shortest, 1));
  }
  return edges;
}
