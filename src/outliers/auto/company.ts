import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { pointAt, type Points } from '../../space/points';
import type { Space } from '../../space/space';

/** A point's nearest among some reference points, nearest first. One is reused for row after row. */
export class Company {
  readonly members: Int32Array;
  readonly distances: Float64Array;
  private readonly line: Floats;

  constructor(
    private readonly space: Pick<Space, 'ruler'>,
    private readonly references: Points,
    size: number,
    private readonly compute: Compute,
  ) {
    this.members = new Int32Array(size);
    this.distances = new Float64Array(size);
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
    this.distances.fill(Infinity);
  }

  /** Lets the references from `start` to `end` in, where they are nearer than those so far. */
  admit(start: number, end: number): void {
    const { line, members, distances } = this;
    const last = members.length - 1;
    for (let reference = start, reach = distances[last]; reference < end; reference++) {
      const distance = line[reference];
      if (distance >= reach) continue;
      let rank = last;
      for (; rank > 0 && distances[rank - 1] > distance; rank--) {
        distances[rank] = distances[rank - 1];
        members[rank] = members[rank - 1];
      }
      distances[rank] = distance;
      members[rank] = reference;
      reach = distances[last];
    }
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
  summarize({ values, stride }: Points, count: number, means: Float64Array, deviations: Float64Array): void {
    const { members } = this;
    for (let slot = 0; slot < stride; slot++) {
      let [total, squares, present] = [0, 0, 0];
      for (let rank = 0; rank < count; rank++) {
        const value = values[members[rank] * stride + slot];
        if (Number.isNaN(value)) continue;
        total += value;
        squares += value * value;
        present++;
      }
      means[slot] = total / present;
      deviations[slot] = Math.sqrt(squares / present - means[slot] ** 2) || 0;
    }
  }
}
