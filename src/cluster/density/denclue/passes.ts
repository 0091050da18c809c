import type { Compute } from '../../../compute/compute';
import type { Floats } from '../../../compute/kernels';
import { defineTask } from '../../../compute/task';
import { findNeighbors } from '../../../space/neighbors/neighbors';
import { pointAt, type Points } from '../../../space/points';
import { euclideanSpace, rowsPerBlock } from '../../../space/space';
import type { Attractors } from './attractors';
import { type Field, probeOf } from './field';

/** There is a path between two attractors on which the density never falls below `height`. */
export interface Pass {
  from: number;
  to: number;
  height: number;
}

/** Two attractors, and the densest two neighbouring points that climb to one each, if there are any. */
interface Border {
  from: number;
  to: number;
  crossing?: { points: [number, number]; density: number };
}

const NEAR_POINTS = 10;
const NEAR_PEAKS = 3;
/** In bandwidths: how often a straight path is probed, and how long it may be. */
const PROBE_GAP = 0.75;
const LONGEST_PATH = 10;

/**
 * The passes between neighbouring attractors, highest first. Two paths are tried: the straight one, and one across
 * their border. A climb only rises, so the second needs probing only where it crosses.
 */
export function findPasses(field: Field, attractors: Attractors, compute: Compute): Pass[] {
  const { peaks, stepped } = attractors;
  if (peaks.rowCount === 1) return [];
  const borders = compute.phase(0, 0.3, () => compute.scratch(() => findBorders(field, attractors, compute)));
  const blockSize = rowsPerBlock(field.space, 20 * field.space.rowCount);
  return compute
    .phase(0.3, 1, () =>
      compute.parallel(probeBorders, { field, peaks, stepped, borders }, borders.length, blockSize),
    )
    .flat()
    .sort((a, b) => b.height - a.height);
}

function findBorders(
  { space }: Field,
  { peaks, attractorOf, densities }: Attractors,
  compute: Compute,
): Border[] {
  const borders = new Map<number, Border>();
  const borderOf = (a: number, b: number): Border => {
    const key = Math.min(a, b) * peaks.rowCount + Math.max(a, b);
    const border = borders.get(key) ?? { from: a, to: b };
    borders.set(key, border);
    return border;
  };
  const nearPeaks = findNeighbors(
    euclideanSpace(peaks, compute),
    Math.min(NEAR_PEAKS, peaks.rowCount - 1),
    compute,
  );
  nearPeaks.rows.forEach((other, at) => borderOf(Math.floor(at / nearPeaks.count), other));

  const nearPoints = findNeighbors(space, Math.min(NEAR_POINTS, space.rowCount - 1), compute);
  nearPoints.rows.forEach((other, at) => {
    const point = Math.floor(at / nearPoints.count);
    if (attractorOf[point] === attractorOf[other]) return;
    const border = borderOf(attractorOf[point], attractorOf[other]);
    const density = Math.min(densities[point], densities[other]);
    if (density > (border.crossing?.density ?? 0)) border.crossing = { points: [point, other], density };
  });
  return [...borders.values()];
}

const probeBorders = defineTask(
  'denclue.passes',
  (
    { field, peaks, stepped, borders }: { field: Field; peaks: Points; stepped: Points; borders: Border[] },
    { start, end },
    compute,
  ) => {
    const { densityAt } = probeOf(field, compute);
    const position = compute.floats(peaks.stride);
    const lowestBetween = (a: Floats, b: Floats): number => {
      const length =
        Math.sqrt(a.reduce((total, value, i) => total + (value - b[i]) ** 2, 0)) / field.bandwidth;
      if (!(length <= LONGEST_PATH)) return 0;
      // An even number, so that the middle is probed.
      const steps = 2 * Math.ceil(length / PROBE_GAP / 2) || 2;
      let lowest = Infinity;
      for (let step = 0; step <= steps; step++) {
        for (let i = 0; i < a.length; i++) position[i] = a[i] + ((b[i] - a[i]) * step) / steps;
        lowest = Math.min(lowest, densityAt(position));
      }
      return lowest;
    };
    return borders.slice(start, end).map(({ from, to, crossing }): Pass => {
      const straight = lowestBetween(pointAt(peaks, from), pointAt(peaks, to));
      const across = crossing
        ? lowestBetween(pointAt(stepped, crossing.points[0]), pointAt(stepped, crossing.points[1]))
        : 0;
      return { from, to, height: Math.max(straight, across) };
    });
  },
);
