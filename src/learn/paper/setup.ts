// What the paper's three distances start from.
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import type { Notice } from '../../core/notice';
import type { Pair } from '../../core/pairs';
import { seededRandom } from '../../core/random';
import { formatCount } from '../../core/wording';
import { type Prepared, scaledPoints } from '../../space/distance';
import { indicatorNames, type Points } from '../../space/points';
import { somePairs } from '../taught/lesson';

export interface Setup {
  points: Points;
  /** With extreme numbers capped. Learning from these makes it one distance in every view. */
  capped: Points;
  /** Both kinds, or none at all. */
  pairs: Pair[];
  notices: Notice[];
}

export const PAPER = 'Guo and Wang 2016';
const MOST_PAIRS_OF_A_KIND = 2500;
/** Rows times columns, counting each level of a category: 400 MB. */
const MOST_CELLS = 50_000_000;

export function setUp(prepared: Prepared, title: string, mostColumns: number, compute: Compute): Setup {
  const ranged = prepared.scaling === 'auto' ? onUnitRanges(prepared, compute) : prepared;
  const points = scaledPoints(ranged, 2, compute);
  refuseLarge(points, title, mostColumns);
  const hasExtremes = ranged.axes.some((axis) => 'scale' in axis && axis.scale.fence);
  const capped =
    hasExtremes && !ranged.fenced ? scaledPoints({ ...ranged, fenced: true }, 2, compute) : points;

  const random = seededRandom(0);
  const kinds = [true, false].map((kind) =>
    somePairs(prepared.pairs?.filter(({ same }) => same === kind) ?? [], MOST_PAIRS_OF_A_KIND, random),
  );
  if (kinds.every(({ length }) => length > 0)) return { points, capped, pairs: kinds.flat(), notices: [] };
  const message = t('{0} needs both "same" and "different" pairs, so it has learned nothing yet.', title);
  return { points, capped, pairs: [], notices: [{ code: 'nothing-learned', message }] };
}

/** Once there is an indicator for each level, wide or long points may be too much to hold. */
export function refuseLarge(points: Points, title: string, mostColumns = Infinity): void {
  const { length } = indicatorNames(points);
  const most = Math.min(mostColumns, Math.floor(MOST_CELLS / points.rowCount));
  if (length <= most) return;
  throw new InputError(
    'too-large',
    t(
      'On {0} rows, {1} takes up to {2} columns, not {3}, counting each level of a category. Leave columns out, or reduce them with PCA.',
      formatCount(points.rowCount),
      title,
      formatCount(most),
      formatCount(length),
    ),
  );
}

/** Auto's logarithms and caps stay, and then each column spans 1, as in the paper. */
function onUnitRanges(prepared: Prepared, compute: Compute): Prepared {
  return compute.scratch(() => {
    const { values, stride, numberNames } = scaledPoints({ ...prepared, fenced: true }, Infinity, compute);
    const lows = values.slice(0, stride);
    const highs = lows.slice();
    for (let at = 0; at < values.length; at += stride) {
      for (let slot = 0; slot < numberNames.length; slot++) {
        lows[slot] = Math.min(lows[slot], values[at + slot]);
        highs[slot] = Math.max(highs[slot], values[at + slot]);
      }
    }
    const ranges = new Map(numberNames.map((name, slot) => [name, highs[slot] - lows[slot] || 1]));
    const axes = prepared.axes.map((axis) =>
      'scale' in axis
        ? {
            ...axis,
            scale: { ...axis.scale, spread: axis.scale.spread * (ranges.get(axis.column.name) ?? 1) },
          }
        : axis,
    );
    return { ...prepared, axes, scaling: 'minmax' };
  });
}
