import type { Compute } from '../../../compute/compute';
import { countKeys, indicesWhere } from '../../../core/arrays';
import { sampleIndices, seededRandom } from '../../../core/random';
import { distinctPoints } from '../../../space/duplicates';
import { searchTree } from '../../../space/neighbors/search';
import { buildTree } from '../../../space/neighbors/tree';
import type { Points } from '../../../space/points';
import { euclideanSpace } from '../../../space/space';

/** The different rows that a density is made from. */
export interface Sample {
  rows: Int32Array;
  /** How many of the rows drawn each stands for. */
  copies: Int32Array;
  /** Each row's index into `rows`, or -1 if neither it nor a copy was drawn. */
  places: Int32Array;
}

/** Slots measured when every sampled row takes one step. */
const STEP_WORK = 4e8;
const FEWEST_ROWS = 500;
/** In bandwidths: a row this near to a sampled one is well within its influence. */
const REACH = 3;

/** All the rows, if few enough of them differ. */
export function drawSample(points: Points, seed: number, compute: Compute): Sample {
  const size = Math.max(FEWEST_ROWS, Math.floor(Math.sqrt(STEP_WORK / (points.stride + 8))));
  const { firstRows, pointOf } = distinctPoints(points, compute);
  const drawn =
    firstRows.length <= size
      ? pointOf
      : sampleIndices(seededRandom(seed), points.rowCount, size).map((row) => pointOf[row]);
  const counts = countKeys(drawn, firstRows.length);
  const kept = indicesWhere(counts.length, (point) => counts[point] > 0);
  const placeOf = new Int32Array(counts.length).fill(-1);
  kept.forEach((point, place) => (placeOf[point] = place));
  return {
    rows: kept.map((point) => firstRows[point]),
    copies: kept.map((point) => counts[point]),
    places: pointOf.map((point) => placeOf[point]),
  };
}

/**
 * A row outside the sample follows the nearest in it. One that is farther from there than any clustered row of the
 * sample is from its own nearest would have been a peak by itself, and is noise.
 */
export function labelFromSample(
  points: Points,
  { rows, copies, places }: Sample,
  labels: Int32Array,
  bandwidth: number,
  compute: Compute,
): Int32Array {
  if (rows.length === 1 || !places.includes(-1))
    return places.map((place) => (place < 0 ? -1 : labels[place]));
  return compute.scratch(() => {
    const nearest = searchTree(buildTree(euclideanSpace(points, compute), compute, rows), 1, compute);
    const reach = rows.reduce(
      (most, row, place) =>
        labels[place] < 0 || copies[place] > 1 ? most : Math.max(most, nearest.distances[row]),
      REACH * bandwidth,
    );
    return places.map((place, row) => {
      if (place >= 0) return labels[place];
      return nearest.distances[row] <= reach ? labels[places[nearest.rows[row]]] : -1;
    });
  });
}
