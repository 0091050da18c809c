// Groups parted by valleys of density, whatever their shape (mode persistence: Chazal, Guibas, Oudot and Skraba 2013).
import type { Compute } from '../../compute/compute';
import { indices, indicesWhere } from '../../core/arrays';
import { sampleIndices, seededRandom } from '../../core/random';
import { quantile, quantileInPlace } from '../../core/statistics';
import { UnionFind } from '../../core/union-find';
import { principalComponents } from '../../project/pca';
import { findNeighbors } from '../../space/neighbors/neighbors';
import type { NeighborLists } from '../../space/neighbors/search';
import { selectSlots } from '../../space/slots';
import { allRows, euclideanSpace, measureFrom, type Space } from '../../space/space';
import { labelByNearest } from '../nearest-labels';
import { isHeaped, type Sample } from './ties';

const NEIGHBORS = 10;
/** A valley parts two groups if neighbours are this much farther apart there, as a logarithm: 1.8 times. */
const DEPTH = 0.6;
/** Evenly spread rows now and then show one valley that deep, but not this deep. */
const SURE_DEPTH = 0.8;
/** When the number of groups is given, these are tried in turn. */
const OTHER_DEPTHS = [0.6, 0.55, 0.5, 0.7, 0.45, 0.8, 0.4, 1, 1.5, Infinity];
/** In fewer dimensions than this, one chance gap can cut a group in two, so valleys must be deeper. */
const THREADLIKE = 1.6;
/** Along a single line, gaps between rows vary too much to tell valleys from chance. */
const ONE_LINE = 0.98;

export interface Valleys {
  labels: Int32Array;
  isSure: boolean;
}

/**
 * Labels from 0, by the continuous numbers alone: all 0 if there are no valleys, or none that give `k` groups.
 * Rows of groups under `smallest` join the nearest row of another.
 */
export function findValleys(
  { exact, smooth }: Sample,
  smallest: number,
  k: number | undefined,
  compute: Compute,
): Valleys {
  const { rowCount, numberNames } = exact;
  const none = { labels: new Int32Array(rowCount), isSure: false };
  const slots = numberNames
    .map((name, position) => ({ name, position }))
    .filter(({ position }) => !isHeaped(exact, position));
  if (slots.length < 2 || rowCount <= 2 * NEIGHBORS) return none;

  return compute.scratch(() => {
    const points = selectSlots(smooth, slots, compute);
    if (principalComponents(points, 1, compute).varianceShares[0] >= ONE_LINE) return none;
    const space = euclideanSpace(points, compute);
    const usual = DEPTH * Math.max(1, (THREADLIKE / localDimension(space, compute)) ** 2.5);
    const flood = flooding(findNeighbors(space, NEIGHBORS, compute), Math.max(NEIGHBORS, smallest));
    for (const depth of k ? [usual, ...OTHER_DEPTHS] : [usual]) {
      const basins = flood(depth);
      const kept = indicesWhere(rowCount, (row) => basins[row] >= 0);
      const ids = [...new Set(kept.map((row) => basins[row]))];
      if (ids.length < 2 || ids.length !== (k ?? ids.length)) continue;
      const labels = labelByNearest(
        space,
        kept,
        kept.map((row) => ids.indexOf(basins[row])),
        compute,
      );
      return { labels, isSure: new Set(flood(SURE_DEPTH).filter((basin) => basin >= 0)).size > 1 };
    }
    return none;
  });
}

/**
 * Raises a water line over the neighbour graph. Two basins join when it links them, unless both are at least
 * `depth` deep by then. Gives each row's basin, or -1 where that stayed under `smallest`.
 */
function flooding(lists: NeighborLists, smallest: number): (depth: number) => Int32Array {
  const { count, rows, distances } = lists;
  const sparseness = smoothSparseness(lists);
  const heights = distances.map((distance, edge) =>
    Math.max(sparseness[Math.floor(edge / count)], sparseness[rows[edge]], Math.log(distance)),
  );
  const rising = indices(heights.length).sort(
    (a, b) => heights[a] - heights[b] || distances[a] - distances[b],
  );
  return (depth) => {
    const basins = new UnionFind(sparseness.length);
    const floors = sparseness.slice();
    for (const edge of rising) {
      const [a, b] = [basins.find(Math.floor(edge / count)), basins.find(rows[edge])];
      const isValley =
        heights[edge] - Math.max(floors[a], floors[b]) >= depth &&
        Math.min(basins.sizeOf(a), basins.sizeOf(b)) >= smallest;
      if (a !== b && !isValley) floors[basins.union(a, b)] = Math.min(floors[a], floors[b]);
    }
    return indices(floors.length).map((row) => (basins.sizeOf(row) >= smallest ? basins.find(row) : -1));
  };
}

/** The logarithm of each row's mean distance to its neighbours, twice averaged with theirs. */
function smoothSparseness({ count, rows, distances }: NeighborLists): Float64Array {
  const sumOver = (row: number, term: (edge: number) => number): number => {
    let total = 0;
    for (let edge = row * count; edge < (row + 1) * count; edge++) total += term(edge);
    return total;
  };
  const smooth = (values: Float64Array): Float64Array =>
    values.map((own, row) => (own + sumOver(row, (edge) => values[rows[edge]])) / (count + 1));
  const raw = new Float64Array(rows.length / count).map((_, row) =>
    Math.log(sumOver(row, (edge) => distances[edge]) / count),
  );
  return smooth(smooth(raw));
}

/** In how many dimensions the rows spread, judged by how the distance grows from the 2nd to the 8th percentile. */
function localDimension(space: Space, compute: Compute): number {
  const line = compute.floats(space.rowCount);
  const growth = Array.from(sampleIndices(seededRandom(0), space.rowCount, 100), (row) => {
    measureFrom(space, row, allRows(space), line, compute);
    return quantileInPlace(line, 0.08) / quantileInPlace(line, 0.02);
  });
  return Math.log(4) / Math.log(quantile(growth, 0.5));
}
