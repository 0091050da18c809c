// Splitting a node of the k-d tree.
import { float, int, setFloat, setInt } from './arrays';
import { addSlotTerms } from './distances';
import { rowBytes } from './ruler';

/** A split is judged on this many of the node's rows. */
const SAMPLE = 31;

/** `splitRows` needs this many floats of work. */
export function splitWork(stride: i32): i32 {
  return max(stride, SAMPLE);
}

/**
 * Parts the rows near the median of the slot that adds most to their distances, and gives the size of the first
 * part. Leaves the slot and the pivot at the start of `work`.
 */
export function splitRows(ruler: usize, values: usize, rows: usize, count: i32, work: usize): i32 {
  const bytes = rowBytes(ruler);
  const slot = widestSlot(ruler, values, rows, count, work);
  const column = values + ((<usize>slot) << 3);
  const pivot = pivotOf(column, bytes, rows, count, work);
  let size = 0;
  for (let i = 0; i < count; i++) {
    const row = int(rows, i);
    setInt(rows, i, int(rows, size));
    setInt(rows, size, row);
    size += <i32>(load<f64>(column + <usize>row * bytes) < pivot);
  }
  setFloat(work, 0, slot);
  setFloat(work, 1, pivot);
  // Rows that the sample couldn't tell apart are simply halved. Boxes keep the search right.
  return size === 0 || size === count ? count >> 1 : size;
}

function widestSlot(ruler: usize, values: usize, rows: usize, count: i32, terms: usize): i32 {
  const bytes = rowBytes(ruler);
  memory.fill(terms, 0, bytes);
  for (let i = 0; i < SAMPLE; i += 2) {
    const other = values + sampled(rows, count, (i + 15) % SAMPLE) * bytes;
    addSlotTerms(ruler, values + sampled(rows, count, i) * bytes, other, terms);
  }
  let widest = 0;
  for (let slot = 1; slot < <i32>(bytes >> 3); slot++)
    if (float(terms, slot) > float(terms, widest)) widest = slot;
  return widest;
}

function pivotOf(column: usize, bytes: usize, rows: usize, count: i32, sorted: usize): f64 {
  for (let i = 0; i < SAMPLE; i++) {
    const value = load<f64>(column + sampled(rows, count, i) * bytes);
    let at = i;
    // Missing values go last.
    for (; at > 0 && (float(sorted, at - 1) > value || isNaN(float(sorted, at - 1))); at--)
      setFloat(sorted, at, float(sorted, at - 1));
    setFloat(sorted, at, value);
  }
  const median = float(sorted, SAMPLE >> 1);
  let below = 0;
  let above = 0;
  for (let i = 0; i < SAMPLE; i++) {
    below += <i32>(float(sorted, i) < median);
    above += <i32>(float(sorted, i) > median);
  }
  // Ties stay together, on whichever side leaves the halves more even.
  return above > below ? float(sorted, SAMPLE - above) : median;
}

function sampled(rows: usize, count: i32, i: i32): usize {
  return int(rows, <i32>(((<f64>i + 0.5) * count) / SAMPLE));
}
