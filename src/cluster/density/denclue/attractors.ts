import type { Compute } from '../../../compute/compute';
import type { Floats } from '../../../compute/kernels';
import { defineTask } from '../../../compute/task';
import { indices } from '../../../core/arrays';
import { pointAt, type Points, selectPoints } from '../../../space/points';
import { rowsPerBlock } from '../../../space/space';
import { type Field, probeOf } from './field';
import { Trails } from './trails';

/** The peaks of a density, and which of them each point climbs to. */
export interface Attractors {
  peaks: Points;
  heights: number[];
  /** The rows that climb to each. */
  sizes: number[];
  attractorOf: Int32Array;
  /** Each point's density, and where its first step takes it. */
  densities: Floats;
  stepped: Points;
}

/** A climb has arrived when its step is this share of the bandwidth. */
const ARRIVED = 1e-3;
const MOST_STEPS = 300;

/** Climbs from every point, densest first. As published, a climb that meets an earlier one's trail ends as that did. */
export function findAttractors(field: Field, compute: Compute): Attractors {
  const { space, weights, bandwidth } = field;
  const { rowCount } = space;
  const stepped = { ...space.points, values: compute.floats(space.points.values) };
  const densities = compute.floats(rowCount);
  compute.phase(0, 0.5, () =>
    compute.parallel(
      takeFirstSteps,
      { field, stepped, densities },
      rowCount,
      rowsPerBlock(space, 3 * rowCount),
    ),
  );

  const ends = { ...stepped, values: compute.floats(stepped.values) };
  const trails = new Trails(field, compute);
  const { climb, densityAt } = probeOf(field, compute);
  const founders: number[] = [];
  const attractorOf = new Int32Array(rowCount);
  const densestFirst = indices(rowCount).sort((a, b) => densities[b] - densities[a]);
  densestFirst.forEach((point, done) => {
    if (done % 64 === 0) compute.progress(0.5 + (0.5 * done) / rowCount);
    const position = pointAt(ends, point);
    let attractor = trails.attractorNear(position);
    for (let step = 0, walked = Infinity; attractor === undefined; step++) {
      compute.checkpoint();
      if (walked > trails.reach / 2) {
        trails.mark(position);
        walked = 0;
      }
      const { moved } = climb(position);
      walked += moved;
      attractor = trails.attractorNear(position);
      if (attractor === undefined && (moved <= ARRIVED * bandwidth || step === MOST_STEPS)) {
        trails.markPeak(position);
        attractor = founders.push(point) - 1;
      }
    }
    trails.leadTo((attractorOf[point] = attractor));
  });

  const peaks = selectPoints(ends, founders, compute);
  const sizes = founders.map(() => 0);
  attractorOf.forEach((attractor, point) => (sizes[attractor] += weights[point]));
  const heights = founders.map((_, attractor) => {
    compute.checkpoint();
    return densityAt(pointAt(peaks, attractor));
  });
  return { peaks, heights, sizes, attractorOf, densities, stepped };
}

const takeFirstSteps = defineTask(
  'denclue.step',
  (
    { field, stepped, densities }: { field: Field; stepped: Points; densities: Floats },
    { start, end },
    compute,
  ) => {
    const { climb } = probeOf(field, compute);
    for (let point = start; point < end; point++) densities[point] = climb(pointAt(stepped, point)).density;
  },
);
