// The few axes along which STING and WaveCluster lay their grid.
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import type { Notice } from '../../core/notice';
import { sampleIndices, seededRandom } from '../../core/random';
import { distinctValues } from '../../core/sort';
import { extent, sum } from '../../core/statistics';
import { componentScores, principalComponents } from '../../project/pca';
import { distinctPoints } from '../../space/duplicates';
import { indicatorNames, type Points, selectPoints } from '../../space/points';
import { slotValues } from '../../space/slots';
import { usualBounds, usualStep } from './bounds';

export interface GridAxis {
  /** Each row's position. */
  values: Float64Array;
  low: number;
  high: number;
  /** The usual gap between values. Narrower cells would cut ratings and counts into stripes. */
  step: number;
}

export interface GridFrame {
  rowCount: number;
  axes: GridAxis[];
  /** How many rows there are for each different one. Copies are no further evidence of a group. */
  copies: number;
  notices: Notice[];
}

export const MOST_AXES = 3;
const SAMPLE_ROWS = 20_000;

export function frameOf(points: Points, mostAxes: number, compute: Compute): GridFrame {
  const { rowCount } = points;
  const sample = sampleIndices(seededRandom(0), rowCount, SAMPLE_ROWS);
  return compute.scratch(() => {
    const fits = points.categories.length === 0 && points.numberNames.length <= mostAxes;
    const { columns, notices } = fits
      ? { columns: points.numberNames.map((_, slot) => slotValues(points, slot)), notices: [] }
      : leadingComponents(points, mostAxes, compute);
    const axes = columns.map((values) => axisOf(values, sample)).filter(({ low, high }) => high > low);
    const distinct = distinctPoints(selectPoints(points, sample, compute), compute).firstRows.length;
    return { rowCount, axes, copies: sample.length / distinct, notices };
  });
}

function leadingComponents(
  points: Points,
  count: number,
  compute: Compute,
): { columns: Float64Array[]; notices: Notice[] } {
  const components = principalComponents(points, Math.min(count, indicatorNames(points).length), compute);
  const scores = { ...points, ...componentScores(points, components, count, compute) };
  const columns = components.directions.map((_, slot) => slotValues(scores, slot));
  const message = t(
    'The grid is laid over the leading principal components ({0}), which hold {1}% of the variance. Groups that differ only in other ways are not told apart.',
    columns.length,
    Math.round(100 * sum(components.varianceShares)),
  );
  return { columns, notices: [{ code: 'grid-components', message }] };
}

function axisOf(values: Float64Array, sample: Int32Array): GridAxis {
  const sorted = Float64Array.from(sample, (row) => values[row]).sort();
  const step = usualStep(distinctValues(sorted));
  // The sample may lack the first and the last value.
  [sorted[0], sorted[sorted.length - 1]] = extent(values);
  const [low, high] = usualBounds(sorted);
  return { values, low, high, step };
}
