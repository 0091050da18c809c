import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { roundUpToEven } from '../../core/arrays';
import { pointAt, type Points } from '../../space/points';
import type { Space } from '../../space/space';

/** A point's nearest among at most 4,096 reference points, nearest first. One is reused for row after row. */
export class Company {
  readonly members: Ints;
  private readonly distances: Floats;
  private readonly keys: Floats;
  private readonly line: Floats;

  constructor(
    private readonly space: Pick<Space, 'ruler'>,
    private readonly references: Points,
    size: number,
    private readonly compute: Compute,
  ) {
    this.members = compute.ints(roundUpToEven(size));
    [this.distances, this.keys] = [0, 1].map(() => compute.floats(this.members.length));
    this.line = compute.floats(references.rowCount);
  }

  /** Starts on a point, by its address. `self` is its index among the references, or -1. */
  measure(address: number, self: number): void {
    const { ruler } = this.space;
    this.compute.kernels.distanceBlock(
      ruler,
      address,
      0,
      1,
      this.references.values,
      0,
      this.line.length,
      this.line,
    );
    if (self >= 0) this.line[self] = Infinity;
    this.keys.fill(Infinity);
  }

  /** Lets the references from `start` to `end` in, where they are nearer than those so far. */
  admit(start: number, end: number): void {
    const { line, keys, members, distances } = this;
    this.compute.kernels.admitNearest(line, start, end, keys, keys.length, members, distances);
  }

  gather(points: Points, row: number, self: number): void {
    this.measure(pointAt(points, row).byteOffset, self);
    this.admit(0, this.references.rowCount);
  }

  meanDistance(count: number): number {
    let total = 0;
    for (let rank = 0; rank < count; rank++) total += this.distances[rank];
    return total / count;
  }

  /** Each slot's mean and standard deviation among the nearest members. The mean is NaN if all lack the slot. */
  summarize({ values, stride }: Points, count: number, means: Floats, deviations: Floats): void {
    this.compute.kernels.summarizeRows(values, stride, this.members, count, means, deviations);
  }
}
