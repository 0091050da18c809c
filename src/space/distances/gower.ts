import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { Measure } from '../../compute/kernels/layout';
import { InputError } from '../../core/errors';
import { sum } from '../../core/statistics';
import { listOf } from '../../core/wording';
import type { CategoryColumn, FeatureColumn } from '../../table/table';
import { type Axis, fitAxes } from '../axes';
import { defineDistance, type Prepared } from '../distance';
import { encodePoints } from '../encode';
import { type Points, slotNames } from '../points';
import { createSpace, type Space } from '../space';
import { asLevels, asPresences } from './recoding';

export const gower = defineDistance({
  id: 'gower',
  title: t('Gower'),
  summary: t('The mean gap over columns of any type, each between 0 and 1. Passes over missing cells.'),
  source: 'Gower 1971',
  parameters: {},
  readsColumns: true,
  skipsGaps: true,
  build: (prepared, _, compute) => gowerSpace(prepared.columns, prepared, compute),
});

export const matching = defineDistance({
  id: 'matching',
  title: t('Simple matching'),
  summary: t('The share of columns in which two rows differ. For categories and yes/no answers.'),
  source: 'Sokal and Michener 1958',
  parameters: {
    weighting: {
      type: 'choice',
      title: t('Weighting'),
      summary: t('With "levels", a column counts once for each of its levels.'),
      choices: ['equal', 'levels'],
      default: 'equal',
    },
  },
  readsColumns: true,
  skipsGaps: true,
  build(prepared, { weighting }, compute) {
    const weigh = (column: CategoryColumn): CategoryColumn =>
      weighting === 'levels' ? { ...column, weight: column.weight * column.levels.length } : column;
    const columns = prepared.columns.map((column) => {
      compute.checkpoint();
      return weigh(asLevels(column));
    });
    return gowerSpace(columns, prepared, compute);
  },
});

export const jaccard = defineDistance({
  id: 'jaccard',
  title: t('Jaccard'),
  summary: t('Of what either row has, the share that the other lacks. For tick boxes, baskets and symptoms.'),
  source: 'Jaccard 1901',
  parameters: {},
  readsColumns: true,
  skipsGaps: true,
  build(prepared, _, compute) {
    const crowded = prepared.columns.filter(
      (column) => 'levels' in column && column.levels.length > MAX_LEVELS,
    );
    if (crowded.length > 0) {
      const names = listOf(crowded.map(({ name }) => name));
      throw new InputError(
        'distance',
        t(
          'Jaccard distance takes up to {0} levels a column; these have more: {1}. Use simple matching.',
          MAX_LEVELS,
          names,
        ),
      );
    }
    return gowerSpace(prepared.columns.flatMap(asPresences), prepared, compute);
  },
});

const MAX_LEVELS = 200;

function gowerSpace(columns: FeatureColumn[], { rows, missing }: Prepared, compute: Compute): Space {
  const axes = fitAxes(columns.map(withPresenceAsOne), rows, 'minmax', compute).map(keepingPresence);
  const totalWeight = sum(columns.map(({ weight }) => weight));
  const hasGaps = missing === 'auto' && axes.some((axis) => axis.missing > 0);
  const coordinates = encodePoints(
    axes,
    rows,
    { factor: (weight) => Math.sqrt(weight / totalWeight), mismatch: 1 },
    compute,
  );

  if (!hasGaps && columns.every(({ type }) => type !== 'asymmetric')) {
    // Every column counts for every pair, so this is a Manhattan distance, which trees can search.
    const points = encodePoints(
      axes,
      rows,
      { factor: (weight) => weight / totalWeight, mismatch: 1 },
      compute,
    );
    return { ...createSpace(points, Measure.Manhattan, {}, compute), coordinates };
  }

  const points = encodePoints(axes, rows, { factor: () => 1, mismatch: 1, keepGaps: hasGaps }, compute);
  const byName = new Map(columns.map((column) => [column.name, column]));
  const slots = slotNames(points).map((name) => {
    const column = name === undefined ? undefined : byName.get(name);
    return column && { weight: column.weight, floor: column.type === 'asymmetric' ? 0.5 : -Infinity };
  });
  const isMetric = !hasGaps && columns.every(({ type }) => type === 'asymmetric');
  return { ...gowerOnPoints(points, slots, compute), coordinates, isMetric };
}

/** A slot counts for two rows if their values add up to its floor. Padding has no entry in `slots`. */
export function gowerOnPoints(
  points: Points,
  slots: ({ weight: number; floor: number } | undefined)[],
  compute: Compute,
): Space {
  // Padding must not pass for a column that two rows share.
  slots.forEach((slot, position) => {
    if (!slot)
      for (let at = position; at < points.values.length; at += points.stride) points.values[at] = NaN;
  });
  const ruler = {
    weights: slots.map((slot) => slot?.weight ?? 0),
    floors: slots.map((slot) => slot?.floor ?? 0),
  };
  return { ...createSpace(points, Measure.Gower, ruler, compute), isMetric: false };
}

function withPresenceAsOne(column: FeatureColumn): FeatureColumn {
  return column.type === 'asymmetric' ? { ...column, levelValues: [0, 1] } : column;
}

/** A column that is present in every row has no range, but its 1s must stay 1s. */
function keepingPresence(axis: Axis): Axis {
  if (axis.column.type !== 'asymmetric' || !('scale' in axis)) return axis;
  return { ...axis, scale: { center: 0, spread: 1, fill: Math.round(axis.scale.fill) } };
}
