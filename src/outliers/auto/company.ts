import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { GROUP_SIZE } from '../../compute/kernels/company-layout';
import type { Block } from '../../compute/task';
import { type Points, slicePoints } from '../../space/points';
import type { References } from './references';

const CELLS_PER_STRIP = 1024;
const MOST_GROUPS = 16;
/** As a key, this comes after every distance. */
const NEVER = 2 ** 31 - 1;

/** The nearest references of a strip of rows. One is reused for strip after strip. */
export class Company {
  /** `size` rows of the sample for each row of the strip, nearest first. */
  readonly members: Ints;
  readonly mostRows: number;
  private readonly keys: Ints;
  private readonly lines: Ints;
  private readonly work: Floats;
  private strip: Points;

  constructor(
    private readonly references: References,
    readonly size: number,
    private readonly compute: Compute,
  ) {
    const { points, lineLength } = references;
    this.mostRows =
      GROUP_SIZE * Math.min(MOST_GROUPS, Math.ceil(CELLS_PER_STRIP / GROUP_SIZE / points.stride));
    this.members = compute.ints(this.mostRows * size);
    this.keys = compute.ints(this.mostRows * size);
    this.lines = compute.ints(this.mostRows * lineLength);
    this.work = compute.floats(Math.max(lineLength, 4 * (points.stride + 1)));
    this.strip = slicePoints(points, 0, 0);
  }

  /** Cuts a run of rows into strips. */
  *strips({ start, end }: Omit<Block, 'index'>): Generator<[start: number, end: number]> {
    for (let first = start; first < end; first += this.mostRows) {
      this.compute.checkpoint();
      yield [first, Math.min(end, first + this.mostRows)];
    }
  }

  /** Starts on a strip. If its rows are the sample's own, `firstSelf` says from where: none may be its own company. */
  measure(strip: Points, firstSelf?: number): void {
    const { ruler, points, order, places, lineLength, panels } = this.references;
    const { lines, work, compute } = this;
    const { values, rowCount } = (this.strip = strip);
    const selves = firstSelf === undefined ? undefined : places.subarray(firstSelf, firstSelf + rowCount);
    if (panels) compute.kernels.rankByPanels(ruler, values, rowCount, panels, lineLength, work, lines);
    else
      compute.kernels.rankByDistance(
        ruler,
        values,
        rowCount,
        selves ?? 0,
        points.values,
        order,
        order.length,
        lineLength,
        work,
        lines,
      );
    selves?.forEach((place, row) => {
      const lane = row % GROUP_SIZE;
      if (place >= 0) lines[(row - lane) * lineLength + GROUP_SIZE * place + lane] = NEVER;
    });
    this.keys.fill(NEVER);
  }

  /** Lets the references placed from `start` to `end` in, where they are nearer than those so far. Each comes once. */
  admit(start = 0, end = this.references.order.length): void {
    const { lines, strip, keys, size, members } = this;
    const { lineLength, order } = this.references;
    if (start < end)
      this.compute.kernels.admitNearest(
        lines,
        lineLength,
        strip.rowCount,
        start,
        end,
        keys,
        size,
        order,
        members,
      );
  }

  /** Writes each row's mean distance to its nearest `count` members. */
  meanDistances(count: number, out: Floats): void {
    const { strip, members, size, work } = this;
    const { ruler, points } = this.references;
    this.compute.kernels.meanDistances(
      ruler,
      strip.values,
      strip.rowCount,
      points.values,
      members,
      size,
      count,
      work,
      out,
    );
  }
}
