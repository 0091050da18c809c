import type { Compute } from '../../compute/compute';
import type { Ints } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { indices } from '../../core/arrays';
import { mean, quantile, selectRank } from '../../core/statistics';
import { measureFrom, rowsPerBlock, type Space } from '../../space/space';

const CORE_SHARE = 0.6;

/** How many of the core's rows a row is measured against. */
export function coreCompanySize(coreSize: number): number {
  return Math.min(coreSize - 1, Math.max(3, Math.min(12, coreSize >> 2), Math.round(coreSize / 60)));
}

/**
 * Puts the core of a space's rows first: the three fifths that are least remote from the rest of the core. Measured
 * against it, outliers that come in a crowd can't vouch for each other. `graininess` is near 1 where a row's
 * nearest few are about as far as its nearest tenth, and small where the rows form fine shapes.
 */
export function findCore(
  space: Space,
  compute: Compute,
): { order: Int32Array; coreSize: number; graininess: number } {
  const { rowCount } = space;
  const coreSize = Math.max(2, Math.ceil(CORE_SHARE * rowCount));
  const remoteness = (judges: Int32Array, count: number): number[] =>
    compute.scratch(() =>
      compute
        .parallel(
          meanNearest,
          { space, judges: compute.ints(judges), count },
          rowCount,
          rowsPerBlock(space, 2 * judges.length),
        )
        .flat(),
    );
  const byRemoteness = (values: number[]): Int32Array =>
    indices(rowCount).sort((a, b) => values[a] - values[b] || a - b);

  const fewest = Math.min(rowCount - 1, 10);
  const broad = remoteness(indices(rowCount), Math.max(fewest, Math.floor(rowCount / 10)));
  // Among this many rows, the nearest ten are about the nearest hundredth.
  const close = remoteness(indices(Math.min(rowCount, 1000)), fewest);
  const graininess = quantile(close, 0.5) / quantile(broad, 0.5) || 1;
  const order = byRemoteness(
    remoteness(byRemoteness(broad).subarray(0, coreSize), coreCompanySize(coreSize)),
  );
  // Within each part the order goes back to the random one, in which few rows displace a neighbour.
  order.subarray(0, coreSize).sort();
  order.subarray(coreSize).sort();
  return { order, coreSize, graininess };
}

const meanNearest = defineTask(
  'core.remoteness',
  ({ space, judges, count }: { space: Space; judges: Ints; count: number }, { start, end }, compute) => {
    const line = compute.floats(judges.length);
    return Array.from({ length: end - start }, (_, i) => {
      measureFrom(space, start + i, judges, line, compute);
      const self = judges.indexOf(start + i);
      if (self >= 0) line[self] = Infinity;
      selectRank(line, count - 1);
      return mean(line.subarray(0, count));
    });
  },
);
