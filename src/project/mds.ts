// Classical scaling (Torgerson 1952). Large tables use landmarks (de Silva and Tenenbaum 2004).
import type { Compute } from '../compute/compute';
import type { Floats, Ints } from '../compute/kernels';
import { defineTask } from '../compute/task';
import { sampleIndices, seededRandom } from '../core/random';
import { mean } from '../core/statistics';
import { leadingEigenpairs, linesOf } from '../space/eigen';
import { allocateRows, type Rows, rowsFrom } from '../space/linear';
import { measureBlock, pairCost, rowsPerBlock, type Space } from '../space/space';
import { NO_VARIANCE, withSettledSign } from './pca';

const MOST_LANDMARKS = 1000;
const FEWEST_LANDMARKS = 100;
/** For measuring every row against every landmark, in the units of `pairCost`. */
const BUDGET = 2e9;

/** The rows that the axes are found on: all of a small table. */
export function chooseLandmarks(space: Space, seed: number): Int32Array {
  const affordable = Math.floor(BUDGET / (space.rowCount * pairCost(space)));
  const count = Math.min(MOST_LANDMARKS, Math.max(FEWEST_LANDMARKS, affordable));
  return sampleIndices(seededRandom(seed), space.rowCount, count);
}

/** Every row's place in the plane that best keeps the landmarks' distances; 0 along an axis that they lack. */
export function classicalScaling(space: Space, landmarkRows: Int32Array, compute: Compute): Rows {
  const positions = allocateRows(space.rowCount, 2, compute);
  compute.scratch(() => {
    const landmarks = compute.ints(landmarkRows);
    const size = landmarks.length;
    const squares = compute.floats(size * size);
    const lines = linesOf(squares, size);
    lines.forEach((line, i) => {
      compute.checkpoint();
      measureBlock(space, landmarks.subarray(i, i + 1), landmarks, line as Floats, compute);
      line.forEach((distance, j) => (line[j] = distance * distance));
    });
    const means = compute.floats(lines.map((line) => mean(line)));
    const overall = mean(means);
    lines.forEach((line, i) =>
      line.forEach((square, j) => (line[j] = (means[i] + means[j] - overall - square) / 2)),
    );

    const { values, vectors } = compute.phase(0, 0.2, () => leadingEigenpairs(squares, size, 2, compute));
    const weights = [0, 1].map((axis) =>
      values[axis] > NO_VARIANCE * size * overall
        ? withSettledSign(vectors[axis]).map((value) => value / (2 * Math.sqrt(values[axis])))
        : new Float64Array(size),
    );
    const work = { space, landmarks, means, weights: rowsFrom(weights, compute), positions };
    compute.phase(0.2, 1, () =>
      compute.parallel(triangulate, work, space.rowCount, rowsPerBlock(space, size)),
    );
  });
  return positions;
}

interface Triangulation {
  space: Space;
  landmarks: Ints;
  /** Each landmark's mean squared distance to the landmarks. */
  means: Floats;
  weights: Rows;
  positions: Rows;
}

/** A landmark lands exactly where the eigenvectors put it, so it needs no case of its own. */
const triangulate = defineTask(
  'mds.triangulate',
  ({ space, landmarks, means, weights, positions }: Triangulation, { start, end }, compute) => {
    const size = landmarks.length;
    const distances = compute.floats((end - start) * size);
    measureBlock(space, { start, end }, landmarks, distances, compute);
    const { values, stride } = weights;
    for (let row = start, at = 0; row < end; row++) {
      let x = 0;
      let y = 0;
      for (let i = 0; i < size; i++, at++) {
        const closeness = means[i] - distances[at] * distances[at];
        x += closeness * values[i];
        y += closeness * values[stride + i];
      }
      positions.values[2 * row] = x;
      positions.values[2 * row + 1] = y;
    }
  },
);
