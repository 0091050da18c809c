import type { Compute } from '../../../compute/compute';
import type { Floats } from '../../../compute/kernels';
import type { Space } from '../../../space/space';

/** A Gaussian kernel density. A row adds 1 to it where it stands, and less farther off. */
export interface Field {
  /** Different points, of numbers only, under Euclidean distance. */
  space: Space;
  /** The rows that each stands for, and then a 0 for the kernel. */
  weights: Floats;
  bandwidth: number;
}

export interface Probe {
  densityAt: (position: Floats) => number;
  /** Moves a position to the mean of the rows by their influence on it, which is uphill (Hinneburg and Gabriel 2007). */
  climb: (position: Floats) => { density: number; moved: number };
}

/** Make one for each block of a parallel loop. */
export function probeOf({ space, weights, bandwidth }: Field, compute: Compute): Probe {
  const { kernels } = compute;
  const { rowCount, stride, values } = space.points;
  const [influences, offsets] = [compute.floats(rowCount + 1), compute.floats(stride)];
  const densityAt = (position: Floats): number => {
    kernels.reducedDistances(space.ruler, position, values, 0, rowCount, influences);
    return kernels.gaussianInfluences(influences, weights, rowCount, exponentScale(bandwidth));
  };
  return {
    densityAt,
    climb(position) {
      const density = densityAt(position);
      kernels.sumOffsets(position, values, influences, rowCount, stride, offsets);
      let squares = 0;
      for (let slot = 0; slot < stride; slot++) {
        position[slot] += offsets[slot] / density;
        squares += (offsets[slot] / density) ** 2;
      }
      return { density, moved: Math.sqrt(squares) };
    },
  };
}

/** Finite even for a bandwidth of 0, at which a row influences only its own place. */
export function exponentScale(bandwidth: number): number {
  return Math.max(-0.5 / bandwidth ** 2, -Number.MAX_VALUE);
}
