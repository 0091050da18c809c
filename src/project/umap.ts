// UMAP (McInnes, Healy and Melville 2018). umap-js lays out a graph that comes from the space's own distance.
import { t } from '@vscode/l10n';
import { UMAP } from 'umap-js';
import type { Compute } from '../compute/compute';
import { InputError } from '../core/errors';
import { sampleIndices, seededRandom } from '../core/random';
import { distinctPoints } from '../space/duplicates';
import { allocateRows, type Rows } from '../space/linear';
import { findNeighbors } from '../space/neighbors/neighbors';
import { type NeighborLists, searchTree } from '../space/neighbors/search';
import { buildTree } from '../space/neighbors/tree';
import { pairCost, type Space, subspace } from '../space/space';
import { chooseLandmarks, classicalScaling } from './mds';

const MOST_SAMPLED = 2000;
const FEWEST_SAMPLED = 500;
/** For finding every row's nearest sampled ones, in the units of `pairCost`. */
const BUDGET = 2e10;
/** As UMAP counts them: with the row itself. */
const NEIGHBORS = 15;
const EPOCHS = 200;
/** The start spans twice this, as UMAP's own does. */
const START_REACH = 10;
/** How many sampled rows place one of the others. */
const ANCHORS = 4;
/** An anchor further than this on the map from the nearest one is on another island. */
const ISLAND_REACH = 2;

export function umapSample(space: Space, seed: number): Int32Array {
  const affordable = Math.floor(BUDGET / (space.rowCount * pairCost(space)));
  const count = Math.min(MOST_SAMPLED, Math.max(FEWEST_SAMPLED, affordable));
  return sampleIndices(seededRandom(seed), space.rowCount, count);
}

/** Lays out the sample, and puts each other row among the sampled ones nearest to it. */
export function umapPositions(space: Space, sample: Int32Array, seed: number, compute: Compute): Rows {
  const positions = allocateRows(space.rowCount, 2, compute);
  compute.scratch(() => {
    // Copies of a row would be each other's only neighbours, and drift off as an island.
    const { firstRows } = distinctPoints(subspace(space, sample, compute).points, compute);
    const fitted = Int32Array.from(firstRows, (i) => sample[i]);
    if (fitted.length <= ANCHORS) {
      throw new InputError(
        'too-few-rows',
        t('UMAP needs at least {0} different rows. Choose another projection.', ANCHORS + 1),
      );
    }
    const places = compute.phase(0, 0.6, () => layOut(subspace(space, fitted, compute), seed, compute));
    fitted.forEach((row, i) => positions.values.set(places[i], 2 * row));
    if (fitted.length === space.rowCount) return;
    const anchors = compute.phase(0.6, 1, () =>
      searchTree(buildTree(space, compute, fitted), ANCHORS, compute),
    );
    const isFitted = new Set(fitted);
    for (let row = 0; row < space.rowCount; row++) {
      if (row % 65_536 === 0) compute.checkpoint();
      if (!isFitted.has(row)) placeAmong(anchors, row, positions.values);
    }
  });
  return positions;
}

function layOut(space: Space, seed: number, compute: Compute): number[][] {
  const nNeighbors = Math.min(NEIGHBORS, space.rowCount - 1);
  const { count, rows, distances } = compute.phase(0, 0.05, () =>
    findNeighbors(space, nNeighbors - 1, compute),
  );
  const start = compute.phase(0.05, 0.1, () =>
    classicalScaling(space, chooseLandmarks(space, seed), compute),
  );
  const own = Array.from({ length: space.rowCount }, (_, row) => row);
  const random = seededRandom(seed);
  const umap = new UMAP({ nNeighbors, nEpochs: EPOCHS, random });
  umap.setPrecomputedKNN(
    own.map((row) => [row, ...rows.subarray(row * count, (row + 1) * count)]),
    own.map((row) => [0, ...distances.subarray(row * count, (row + 1) * count)]),
  );
  // Given the neighbours, it only counts the rows.
  umap.initializeFit(own.map(() => []));

  // Its own start is random, which tears groups apart and forgets where they lie.
  const places = umap.getEmbedding();
  const reach = start.values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  places.forEach((place, row) => {
    for (const axis of [0, 1])
      place[axis] = (START_REACH * start.values[2 * row + axis]) / reach + random() / 100;
  });
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    compute.progress(0.1 + (0.9 * epoch) / EPOCHS);
    umap.step();
  }
  return places;
}

/** The anchors' mean by inverse squared distance, so a copy of a sampled row lands on it. */
function placeAmong({ count, rows, distances }: NeighborLists, row: number, places: Float64Array): void {
  const first = row * count;
  const [nearX, nearY] = [places[2 * rows[first]], places[2 * rows[first] + 1]];
  let [right, up, total] = [0, 0, 1];
  for (let at = first + 1; at < first + count && distances[first] > 0; at++) {
    const x = places[2 * rows[at]] - nearX;
    const y = places[2 * rows[at] + 1] - nearY;
    if (x * x + y * y > ISLAND_REACH ** 2) continue;
    const weight = (distances[first] / distances[at]) ** 2;
    right += weight * x;
    up += weight * y;
    total += weight;
  }
  places[2 * row] = nearX + right / total;
  places[2 * row + 1] = nearY + up / total;
}
