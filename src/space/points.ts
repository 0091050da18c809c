import type { Compute } from '../compute/compute';
import type { Floats } from '../compute/kernels';
import { roundUpToEven } from '../core/arrays';

/** A column of category codes. Two different codes are `mismatch` apart, like indicators of height mismatch/√2. */
export interface Category {
  name: string;
  levelCount: number;
  mismatch: number;
}

/**
 * Rows of slots in shared memory: numbers first, then category codes, each part padded with a 0 to an even
 * width. Codes, not indicator columns, keep a mixed table as small and quick as a numeric one.
 */
export interface Points {
  rowCount: number;
  values: Floats;
  stride: number;
  numberWidth: number;
  /** The column behind each number slot. */
  numberNames: string[];
  categories: Category[];
}

export function allocatePoints(
  rowCount: number,
  numberNames: string[],
  categories: Category[],
  compute: Compute,
): Points {
  const numberWidth = roundUpToEven(numberNames.length);
  const stride = numberWidth + roundUpToEven(categories.length);
  return {
    rowCount,
    values: compute.floats(rowCount * stride),
    stride,
    numberWidth,
    numberNames,
    categories,
  };
}

export function pointAt({ values, stride }: Points, row: number): Floats {
  return values.subarray(row * stride, (row + 1) * stride);
}

/** A copy of some rows, in the order given. */
export function selectPoints(points: Points, rows: ArrayLike<number>, compute: Compute): Points {
  const { stride, values: source } = points;
  const values = compute.floats(rows.length * stride);
  const checkedRows = Math.ceil(1_000_000 / stride);
  for (let i = 0; i < rows.length; i++) {
    if (i % checkedRows === 0) compute.checkpoint();
    const from = rows[i] * stride;
    // A view costs more than copying a few dozen numbers does.
    if (stride > 64) values.set(source.subarray(from, from + stride), i * stride);
    else for (let slot = 0; slot < stride; slot++) values[i * stride + slot] = source[from + slot];
  }
  return { ...points, rowCount: rows.length, values };
}

/** The column behind each slot; padding has none. */
export function slotNames({ stride, numberWidth, numberNames, categories }: Points): (string | undefined)[] {
  return Array.from({ length: stride }, (_, slot) =>
    slot < numberWidth ? numberNames.at(slot) : categories.at(slot - numberWidth)?.name,
  );
}

/** Rarer levels than these share the origin, so that one column of many levels can't fill the memory. */
const MAX_INDICATORS = 128;

/** The column behind each coordinate of `withIndicators`. */
export function indicatorNames({ numberNames, categories }: Points): string[] {
  return numberNames.concat(
    categories.flatMap(({ name, levelCount }) =>
      Array<string>(Math.min(levelCount, MAX_INDICATORS)).fill(name),
    ),
  );
}

/** The same points with numbers only, for linear algebra: each category becomes an indicator a level. */
export function withIndicators(points: Points, compute: Compute): Points {
  if (points.categories.length === 0) return points;
  const { rowCount, stride, values, numberWidth, numberNames, categories } = points;
  const dense = allocatePoints(rowCount, indicatorNames(points), [], compute);
  for (let row = 0; row < rowCount; row++) {
    let at = row * dense.stride;
    for (let slot = 0; slot < numberNames.length; slot++) dense.values[at++] = values[row * stride + slot];
    for (let i = 0; i < categories.length; i++) {
      const code = values[row * stride + numberWidth + i];
      if (code < MAX_INDICATORS) dense.values[at + code] = categories[i].mismatch * Math.SQRT1_2;
      at += Math.min(categories[i].levelCount, MAX_INDICATORS);
    }
  }
  return dense;
}

/** The rows from `start` to `end`, sharing their memory. */
export function slicePoints(points: Points, start: number, end: number): Points {
  return {
    ...points,
    rowCount: end - start,
    values: points.values.subarray(start * points.stride, end * points.stride),
  };
}

/** Where each category's levels start among all levels, and lastly how many there are. */
export function firstLevels({ categories }: Points): number[] {
  const starts = [0];
  categories.forEach(({ levelCount }, i) => starts.push(starts[i] + levelCount));
  return starts;
}
