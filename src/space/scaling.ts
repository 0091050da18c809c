import { countBelow } from '../core/arrays';
import {
  extent,
  mean,
  meanAbsoluteDeviation,
  quantile,
  quantileInPlace,
  quantileOfSorted,
  skewness,
  standardDeviation,
} from '../core/statistics';
import { sortedCopy } from '../core/sort';
import { sampleIndices, seededRandom } from '../core/random';
import { countDistinct } from '../table/tally';
import type { Scaling } from './preparation';

/** Makes a heavy-tailed column roughly symmetric: log(value + shift), or asinh(value / width). */
export type Taming = { kind: 'log'; shift: number } | { kind: 'asinh'; width: number };

/** A scaling that the user can choose, or the one that cells are judged on: by range, and quick to take a logarithm. */
export type Fitting = Scaling | 'outliers';

/** Takes a column's values to coordinates: tame, subtract the centre, divide by the spread. */
export interface Scale {
  taming?: Taming;
  center: number;
  spread: number;
  /** The median, in original units. It stands in for a missing cell. */
  fill: number;
  /** The tamed values that clustering is capped to, where some lie beyond. */
  fence?: [number, number];
}

/** Tails are judged on this many values. */
const JUDGED_VALUES = 10_000;
const HEAVY_SKEWNESS = 3;
/** Between a half-normal column's 1.6 and the 3 of a log-normal one with that skewness. */
const LOPSIDED = 2.3;
const WIDE_RANGE = 20;
const FEW_VALUES = 10;
/** Below this many rows, an extreme row may well be a group of its own. */
const ROWS_FOR_A_FENCE = 50;

/** `present` holds a column's values without the missing ones, and is used up. */
export function fitScale(
  present: Float64Array,
  scaling: Fitting,
  isRatio: boolean,
  needsFill: boolean,
): Scale {
  const fill = needsFill ? quantile(present, 0.5) : present[0];
  const judged = scaling === 'auto' || scaling === 'outliers' || isRatio ? sortedSample(present) : undefined;
  const needsTaming =
    judged && (isRatio || isHeavyTailed(judged) || (scaling === 'outliers' && isLogNormal(judged)));
  const taming = needsTaming ? tamingFor(present, judged) : undefined;
  if (taming) for (let i = 0; i < present.length; i++) present[i] = tame(taming, present[i]);

  const tamed = taming ? judged?.map((value) => tame(taming, value)) : judged;
  const fence = tamed && scaling === 'auto' ? fenceFor(present, tamed) : undefined;
  if (fence) clamp(present, fence);
  const [center, spread] = centerAndSpread(present, scaling, tamed);
  return { taming, center, spread: spread || 1, fill, fence };
}

export function tame(taming: Taming | undefined, value: number): number {
  if (!taming) return value;
  return taming.kind === 'log' ? Math.log(value + taming.shift) : Math.asinh(value / taming.width);
}

/** A coordinate in the column's own units. */
export function unscale({ taming, center, spread }: Scale, coordinate: number): number {
  const tamed = coordinate * spread + center;
  if (!taming) return tamed;
  return taming.kind === 'log' ? Math.exp(tamed) - taming.shift : Math.sinh(tamed) * taming.width;
}

function centerAndSpread(values: Float64Array, scaling: Fitting, sample?: Float64Array): [number, number] {
  switch (scaling) {
    case 'none':
      return [0, 1];
    case 'auto':
    case 'zscore':
    case 'mad': {
      const center = mean(values);
      return [center, (scaling === 'mad' ? meanAbsoluteDeviation : standardDeviation)(values, center)];
    }
    case 'minmax': {
      const [least, greatest] = extent(values);
      return [least, greatest - least];
    }
    case 'outliers': {
      // One wild value must not flatten its column.
      const [least, greatest] = extent(values);
      const [low, high] = bulkOf(sample ?? sortedSample(values));
      return [low, Math.min(greatest - least, 4 * (high - low) || Infinity)];
    }
    case 'robust': {
      const [lower, median, upper] = [0.25, 0.5, 0.75].map((share) => quantileInPlace(values, share));
      // A column that is mostly one value has no interquartile range, but must still lose its unit.
      return [median, upper - lower || standardDeviation(values)];
    }
  }
}

/** What judging a column takes. Columns of one length share it, since making it costs more than using it. */
interface Bench {
  count: number;
  positions: Int32Array;
  sample: Float64Array;
  sorted: Float64Array;
}

let lastBench: Bench | undefined;

/** Valid until the next call. */
function sortedSample(values: Float64Array): Float64Array {
  const count = values.length;
  if (lastBench?.count !== count) {
    const positions = sampleIndices(seededRandom(0), count, JUDGED_VALUES);
    const [sample, sorted] = [new Float64Array(positions.length), new Float64Array(positions.length)];
    lastBench = { count, positions, sample, sorted };
  }
  const { positions, sample, sorted } = lastBench;
  for (let i = 0; i < sample.length; i++) sample[i] = values[positions[i]];
  return sortedCopy(sample, sorted);
}

/** So many rows are "a few": they may be capped as extremes, and are too few to be a group. */
export function aFewOf(rowCount: number): number {
  return Math.ceil(Math.max(rowCount / 100, Math.min(5, rowCount / 25)));
}

/** As ratings and small counts have. */
export function hasFewValues(values: Float64Array): boolean {
  return countDistinct(values, FEW_VALUES + 1) <= FEW_VALUES;
}

/** The range of sorted values, less a few at each end. */
function bulkOf(sorted: Float64Array): [number, number] {
  const dropped = Math.min(aFewOf(sorted.length), (sorted.length - 1) >> 1);
  return [sorted[dropped], sorted[sorted.length - 1 - dropped]];
}

function isHeavyTailed(sorted: Float64Array): boolean {
  const sizes = sortedSizes(sorted);
  // A small, distant group makes a column skewed too, but leaves its middle even. A logarithm would blur it.
  const [low, middle, high] = [0.15, 0.5, 0.85].map((share) => sizeAt(sizes, share));
  if (high - middle <= LOPSIDED * (middle - low) || hasFewValues(sizes)) return false;
  const bulk = bulkOf(sizes);
  // Values round zero have sizes of every order by nature, so one tight group far from them is no tail.
  if (bulkOf(sorted)[0] < 0 && bulk[1] < 2 * high) return false;
  // Segments that differ by orders of magnitude fill the tail, and so make a column less skewed.
  return skewness(clamp(sizes, bulk)) > (high > WIDE_RANGE * low ? HEAVY_SKEWNESS / 2 : HEAVY_SKEWNESS);
}

/** Lopsided, but even as logarithms. Then a value that is much too small is as odd as one much too large. */
function isLogNormal(sorted: Float64Array): boolean {
  const marks = [0.05, 0.5, 0.95].map((share) => quantileOfSorted(sorted, share));
  if (bulkOf(sorted)[0] <= 0 || hasFewValues(sorted)) return false;
  // A narrow column loses nothing by the logarithm, and a value in the wrong unit then shows.
  if (marks[2] < 10 * marks[0] && sorted[0] > 0 && sorted[0] < marks[0] / 50) return true;
  const lean = ([low, middle, high]: number[]): number => (high + low - 2 * middle) / (high - low);
  const byChance = 2.8 / Math.sqrt(sorted.length);
  return (
    lean(marks) > 0.3 && Math.abs(lean(marks.map(Math.log))) < Math.min(lean(marks) / 2, 0.04 + byChance)
  );
}

function tamingFor(present: Float64Array, sorted: Float64Array): Taming {
  const [least] = extent(present);
  if (least >= 0) return { kind: 'log', shift: least > 0 ? 0 : sizeAt(sortedSizes(sorted), 0.1) };
  // Any narrower, and gains and losses would be pulled apart into two false groups.
  return { kind: 'asinh', width: sizeAt(sortedSizes(sorted), 0.5) };
}

/** Merges the negative values, from zero outwards, with the others. */
function sortedSizes(sorted: Float64Array): Float64Array {
  const sizes = new Float64Array(sorted.length);
  for (let i = sizes.length - 1, low = 0, high = i; i >= 0; i--)
    sizes[i] = -sorted[low] > sorted[high] ? -sorted[low++] : sorted[high--];
  return sizes;
}

/** A quantile of the sizes that aren't 0. */
function sizeAt(sizes: Float64Array, share: number): number {
  const positive = sizes.subarray(countBelow(sizes, Number.MIN_VALUE));
  return positive.length > 0 ? quantileOfSorted(positive, share) : 1;
}

function fenceFor(tamed: Float64Array, sorted: Float64Array): [number, number] | undefined {
  const [low, high] = bulkOf(sorted);
  if (tamed.length < ROWS_FOR_A_FENCE || low === high) return undefined;
  // A column is left alone unless some value lies a whole range beyond the rest.
  const margin = (high - low) / 4;
  const [least, greatest] = extent(tamed);
  return least < low - 4 * margin || greatest > high + 4 * margin ? [low - margin, high + margin] : undefined;
}

function clamp(values: Float64Array, [low, high]: [number, number]): Float64Array {
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low) values[i] = low;
    else if (values[i] > high) values[i] = high;
  }
  return values;
}
