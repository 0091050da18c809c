import { QUOTE, SPACE } from '../../compute/kernels/bytes';
import { asBuffer } from '../shared-array';
import type { SplitCells } from '../syntax/split-cells';
import { cellText } from '../syntax/split';

/** Looks into the spellings of some cells, one after another, without an object or a string for each. */
export class Speller {
  /** What is within a spelling's quotes and padding, once `narrow` has been called. */
  from = 0;
  to = 0;
  readonly bytes: Buffer;
  readonly count: number;
  private readonly bounds: Int32Array;

  constructor(
    { bytes, bounds, spellingCount }: SplitCells,
    private readonly delimiter: string,
  ) {
    this.bytes = asBuffer(bytes);
    this.bounds = bounds;
    this.count = spellingCount;
  }

  /** Sets `from` and `to`, and tells whether the cell is in quotes. */
  narrow(spelling: number): boolean {
    this.trim(this.bounds[2 * spelling], this.bounds[2 * spelling + 1]);
    const { bytes, from, to } = this;
    const isQuoted = to - from > 1 && bytes[from] === QUOTE && bytes[to - 1] === QUOTE;
    if (isQuoted) this.trim(from + 1, to - 1);
    return isQuoted;
  }

  text(spelling: number): string {
    return cellText(this.bytes, this.bounds[2 * spelling], this.bounds[2 * spelling + 1], this.delimiter);
  }

  private trim(from: number, to: number): void {
    while (from < to && this.bytes[from] <= SPACE) from++;
    while (from < to && this.bytes[to - 1] <= SPACE) to--;
    this.from = from;
    this.to = to;
  }
}
