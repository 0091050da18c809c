import { t } from '@vscode/l10n';
import { argMax, indices, largest } from '../core/arrays';
import { sum } from '../core/statistics';
import type { Axis, NumberAxis } from '../space/axes';
import { tame } from '../space/scaling';
import { displayValue } from '../table/cells';
import type { CategoryColumn, NumberColumn } from '../table/table';
import { binColumn, type Binned, type GroupSample, tally, type Tally } from './group-sample';

/** One column inside a cluster, against all other rows. */
export interface Contrast {
  column: string;
  /** Cohen's d for a number, and Cohen's h for the level in `level`. Positive if higher or commoner inside. */
  effect: number;
  level?: string;
  /** Medians in original units, or the shares of the level. */
  inside: number | string;
  outside: number | string;
  /** Shares of rows in the same bins or levels. `bins` names each level, or the two ends of the range. */
  distribution: { bins: string[]; inside: number[]; outside: number[] };
}

const HISTOGRAM_BINS = 16;
/** The share of each side's rows that may fall beyond either end of a histogram, into its last bin. */
const TAIL = 0.01;
const MOST_LEVELS = 8;
/** Where neither side varies d is infinite, so the pooled spread counts as at least this share of the gap. */
const LEAST_SPREAD = 0.01;

/** How strongly a column sets each group apart from the rest; 0 where that can't be told. */
export function groupEffects(axis: Axis, sample: GroupSample): number[] {
  if ('scale' in axis && 'values' in axis.column) return numberEffects(axis.column, axis, sample);
  const binned = binColumn(axis.column, sample);
  const all = indices(sample.rows.length);
  return sample.sizes
    .slice(0, -1)
    .map((_, group) => tellingLevel(asShares(tally(binned, sample, group, all))).effect);
}

export function contrastOf(binned: Binned, effect: number, sample: GroupSample, group: number): Contrast {
  const { column, starts } = binned;
  const counts = tally(binned, sample, group, indices(sample.rows.length));
  const shown =
    'levels' in column
      ? levelContrast(column, starts, asShares(counts))
      : numberContrast(column, starts, asShares(counts, starts.length));
  return { column: column.name, effect, ...shown };
}

/** Cohen's d on the scale that the clustering saw, so that a heavy tail or a typing slip doesn't hide a gap. */
function numberEffects({ values }: NumberColumn, { scale }: NumberAxis, sample: GroupSample): number[] {
  const { rows, groups, weights, sizes } = sample;
  const { taming, fence } = scale;
  const low = fence?.[0] ?? -Infinity;
  const high = fence?.[1] ?? Infinity;
  const [counts, sums, squares] = [0, 1, 2].map(() => Array<number>(sizes.length).fill(0));
  // The sample is in the order of its groups.
  for (let group = 0, i = 0, origin = NaN; group < sizes.length; group++) {
    let count = 0;
    let total = 0;
    let square = 0;
    for (; i < rows.length && groups[i] === group; i++) {
      const tamed = tame(taming, values[rows[i]]);
      if (Number.isNaN(tamed)) continue;
      const value = tamed < low ? low : tamed > high ? high : tamed;
      if (Number.isNaN(origin)) origin = value;
      count += weights[i];
      total += weights[i] * (value - origin);
      square += weights[i] * (value - origin) ** 2;
    }
    counts[group] = count;
    sums[group] = total;
    squares[group] = square;
  }
  const [count, total, square] = [counts, sums, squares].map(sum);
  return counts.slice(0, -1).map((inside, group) => {
    const outside = count - inside;
    const [own, other] = [sums[group] / inside, (total - sums[group]) / outside];
    const pooled = Math.max(0, square - inside * own ** 2 - outside * other ** 2) / Math.max(1, count - 2);
    return (own - other) / Math.max(Math.sqrt(pooled), LEAST_SPREAD * Math.abs(own - other)) || 0;
  });
}

/** The level with the largest Cohen's h. What a group has says more than what it lacks, so that wins a near tie. */
function tellingLevel({ inside, outside }: Tally): { bin: number; effect: number } {
  const angle = (share: number): number => 2 * Math.asin(Math.sqrt(share));
  const effects = inside.map((share, bin) => angle(share) - angle(outside[bin]) || 0);
  const bin = argMax(effects.map((effect) => Math.max(effect, -0.75 * effect)));
  return { bin, effect: effects[bin] };
}

type Shown = Omit<Contrast, 'column' | 'effect'>;

function levelContrast({ levels, type }: CategoryColumn, codes: Float64Array, shares: Tally): Shown {
  const { inside, outside } = shares;
  const nameOf = (bin: number): string => (bin < codes.length ? levels[codes[bin]] : t('missing'));
  const { bin: telling } = tellingLevel(shares);
  const weights = inside.map((share, bin) => (bin === telling ? Infinity : share + outside[bin] || NaN));
  const shown = largest(weights, type === 'ordinal' ? HISTOGRAM_BINS : MOST_LEVELS).sort((a, b) => a - b);
  return {
    level: nameOf(telling),
    inside: inside[telling],
    outside: outside[telling],
    distribution: {
      bins: shown.map(nameOf),
      inside: shown.map((bin) => inside[bin]),
      outside: shown.map((bin) => outside[bin]),
    },
  };
}

function numberContrast(column: NumberColumn, values: Float64Array, { inside, outside }: Tally): Shown {
  const valueAt = (shares: Float64Array, wanted: number): number => {
    let passed = 0;
    return values[shares.findIndex((share) => (passed += share) >= wanted)];
  };
  const median = (shares: Float64Array): number | string => {
    const middle = (valueAt(shares, 0.5 - 1e-9) + valueAt(shares, 0.5 + 1e-9)) / 2;
    return displayValue(column, Number(middle.toPrecision(15)));
  };
  const low = Math.min(valueAt(inside, TAIL), valueAt(outside, TAIL));
  const high = Math.max(valueAt(inside, 1 - TAIL), valueAt(outside, 1 - TAIL));
  const histogram = (shares: Float64Array): number[] => {
    const heights = Array<number>(HISTOGRAM_BINS).fill(0);
    shares.forEach((share, i) => {
      const bin = Math.floor((HISTOGRAM_BINS * (values[i] - low)) / (high - low)) || 0;
      heights[Math.max(0, Math.min(HISTOGRAM_BINS - 1, bin))] += share;
    });
    return heights;
  };
  return {
    inside: median(inside),
    outside: median(outside),
    distribution: {
      bins: [low, high].map((end) => String(displayValue(column, end))),
      inside: histogram(inside),
      outside: histogram(outside),
    },
  };
}

/** The first `binCount` bins, as shares of each side's rows in them. */
function asShares(counts: Tally, binCount = counts.inside.length): Tally {
  const [inside, outside] = [counts.inside, counts.outside].map((side) => {
    const total = sum(side.subarray(0, binCount));
    return side.subarray(0, binCount).map((count) => count / total);
  });
  return { inside, outside };
}
