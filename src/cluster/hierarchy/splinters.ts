import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { argMax, indices, indicesWhere } from '../../core/arrays';
import { measureFrom, type Space } from '../../space/space';

/** The rows at places `start` up to `end`. */
export interface Part {
  start: number;
  end: number;
  /** The largest sum of distances when they were last measured, which sets the size of the rounding errors. */
  measuredSum: number;
}

/** Sums that subtraction has shrunk to this share are measured again, before rounding errors can show. */
const WORN = 1e-4;
/** Mean distances within this share of each other are tied, and the earlier row wins. */
const TIED = 1e-10;

/**
 * Splits clusters by splinter groups. Each row's summed distance to its cluster is handed down, so peeling off a few
 * rows costs only their own distances.
 */
export class Splinters {
  /** The row at each place. A cluster's rows are side by side, and ascending. */
  readonly order: Ints;
  private readonly sums: Float64Array;
  private readonly line: Floats;

  constructor(
    private readonly space: Space,
    private readonly compute: Compute,
  ) {
    this.order = compute.ints(indices(space.rowCount));
    this.sums = new Float64Array(space.rowCount);
    this.line = compute.floats(space.rowCount);
  }

  /** The two halves, the one with the first row first; or nothing, if the rows are no distance apart. */
  split({ start, end, measuredSum }: Part): [Part, Part] | undefined {
    const [rows, sums] = [this.order.subarray(start, end), this.sums.subarray(start, end)];
    if (sums[argMax(sums)] <= WORN * measuredSum) measuredSum = this.measureSums(rows, sums);
    if (measuredSum === 0) return undefined;

    const hasLeft = this.growSplinter(rows, sums);
    const first = indicesWhere(rows.length, (i) => hasLeft[i] === hasLeft[0]);
    const places = [...first, ...indicesWhere(rows.length, (i) => hasLeft[i] !== hasLeft[0])];
    for (const byPlace of [rows, sums]) byPlace.set(places.map((i) => byPlace[i]));
    const middle = start + first.length;
    return [
      { start, end: middle, measuredSum },
      { start: middle, end, measuredSum },
    ];
  }

  /** Gives the largest. */
  private measureSums(rows: Ints, sums: Float64Array): number {
    const { space, line, compute } = this;
    sums.fill(0);
    for (let i = 1; i < rows.length; i++) {
      compute.checkpoint();
      measureFrom(space, rows[i], rows.subarray(0, i), line, compute);
      let total = 0;
      for (let j = 0; j < i; j++) {
        total += line[j];
        sums[j] += line[j];
      }
      sums[i] = total;
    }
    return sums[argMax(sums)];
  }

  /**
   * The row farthest from the others leaves. Then, while any is on average nearer to those that left than to those
   * that stay, the keenest follows. The sums end up as those within each side.
   */
  private growSplinter(rows: Ints, sums: Float64Array): Uint8Array {
    const { space, line, compute } = this;
    const count = rows.length;
    const hasLeft = new Uint8Array(count);
    const toSplinter = new Float64Array(count);
    const largest = sums[argMax(sums)];
    const margin = (TIED * largest) / count;
    let leaving = sums.findIndex((sum) => sum >= (1 - TIED) * largest);
    for (let size = 1; leaving >= 0; size++) {
      compute.checkpoint();
      measureFrom(space, rows[leaving], rows, line, compute)[leaving] = 0;
      hasLeft[leaving] = 1;
      leaving = -1;
      const [perStayer, perLeaver] = [1 / (count - size - 1), 1 / size];
      let bar = size < count - 1 ? margin : Infinity;
      for (let i = 0; i < count; i++) {
        toSplinter[i] += line[i];
        const gain = (sums[i] - toSplinter[i]) * perStayer - toSplinter[i] * perLeaver;
        if (gain > bar && !hasLeft[i]) [leaving, bar] = [i, gain + margin];
      }
    }
    for (let i = 0; i < count; i++) sums[i] = hasLeft[i] ? toSplinter[i] : sums[i] - toSplinter[i];
    return hasLeft;
  }
}
