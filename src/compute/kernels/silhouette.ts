// Sums of distances, from rows to whole clusters.
import { float, int, setFloat, sumLanes } from './arrays';
import { RulerField } from './layout';
import { field } from './ruler';

/**
 * Sums a table of distances both ways: each line into its entry of `lineSums`, and each column on top of
 * `columnSums`. A line whose entry of `closing` is not 0 is the last of a cluster of that size. There the columns'
 * means lower `leastMeans`, and their sums start again.
 */
export function sumBothWays(
  distances: usize,
  lineCount: i32,
  width: i32,
  closing: usize,
  lineSums: usize,
  columnSums: usize,
  leastMeans: usize,
): void {
  const pairBytes = (<usize>(width & ~1)) << 3;
  for (let i = 0; i < lineCount; i++) {
    const line = distances + ((<usize>i * width) << 3);
    let sums = f64x2.splat(0);
    for (let at: usize = 0; at < pairBytes; at += 16) {
      const pair = v128.load(line + at);
      sums = f64x2.add(sums, pair);
      v128.store(columnSums + at, f64x2.add(v128.load(columnSums + at), pair));
    }
    const odd = width & 1 ? float(line, width - 1) : 0;
    setFloat(columnSums, width - 1, float(columnSums, width - 1) + odd);
    setFloat(lineSums, i, sumLanes(sums) + odd);

    const size = int(closing, i);
    if (size === 0) continue;
    for (let column = 0; column < width; column++) {
      setFloat(leastMeans, column, min(float(leastMeans, column), float(columnSums, column) / size));
      setFloat(columnSums, column, 0);
    }
  }
}

/** Adds the listed lines of a stored distance's matrix to `sums`. */
export function addStoredLines(ruler: usize, lines: usize, count: i32, sums: usize): void {
  const size = <i32>field(ruler, RulerField.MatrixSize);
  const matrix = <usize>field(ruler, RulerField.MatrixAddress);
  const pairBytes = (<usize>(size & ~1)) << 2;
  for (let i = 0; i < count; i++) {
    const line = matrix + ((<usize>int(lines, i) * size) << 2);
    for (let at: usize = 0; at < pairBytes; at += 8) {
      const pair = f64x2.promote_low_f32x4(v128.load64_zero(line + at));
      v128.store(sums + (at << 1), f64x2.add(v128.load(sums + (at << 1)), pair));
    }
    if (size & 1) setFloat(sums, size - 1, float(sums, size - 1) + load<f32>(line + pairBytes));
  }
}
