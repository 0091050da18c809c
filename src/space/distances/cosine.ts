import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { Measure } from '../../compute/kernels/layout';
import { InputError } from '../../core/errors';
import { defineDistance, type Prepared, scaledPoints } from '../distance';
import { allocatePoints, pointAt, withIndicators } from '../points';
import { createSpace, type Space } from '../space';

export const cosine = defineDistance({
  id: 'cosine',
  title: t('Cosine'),
  summary: t('Compares directions and ignores size. For counts and embeddings, usually with no scaling.'),
  source: 'Salton, Wong and Yang 1975',
  parameters: {},
  build: (prepared, _, compute) => directions(prepared, false, compute),
});

export const correlation = defineDistance({
  id: 'correlation',
  title: t('Correlation'),
  summary: t(
    "Compares the shape of two rows' profiles, ignoring their level and size. For series and genes.",
  ),
  source: 'Pearson 1895',
  parameters: {},
  build: (prepared, _, compute) => directions(prepared, true, compute),
});

/** Less than this share of a row's length, left after centring, is rounding error. */
const FLAT = 1e-12;

/** Rows as unit vectors, between which one minus the cosine is half the squared Euclidean distance. */
function directions(prepared: Prepared, centered: boolean, compute: Compute): Space {
  const source = withIndicators(scaledPoints(prepared, 2, compute), compute);
  const width = source.numberNames.length;
  if (width < 2) {
    throw new InputError('distance', t('This distance compares profiles, so it needs at least two columns.'));
  }
  const weights = new Map(prepared.columns.map(({ name, weight }) => [name, weight]));
  const level = Float64Array.from(source.numberNames, (name) => Math.sqrt(weights.get(name) ?? 1));
  const levelLength = dot(level, level);

  // A row with no direction gets an axis of its own: 1 from every other row, and 0 from its like.
  const points = allocatePoints(source.rowCount, [...source.numberNames, t('(no direction)')], [], compute);
  for (let row = 0; row < points.rowCount; row++) {
    if (row % 4096 === 0) compute.checkpoint();
    const values = pointAt(source, row);
    const unit = pointAt(points, row);
    const offset = centered ? dot(level, values) / levelLength : 0;
    for (let i = 0; i < width; i++) unit[i] = values[i] - offset * level[i];
    const length = Math.sqrt(dot(unit, unit));
    if (length <= FLAT * Math.sqrt(dot(values, values))) unit.fill(0)[width] = 1;
    else for (let i = 0; i < width; i++) unit[i] /= length;
  }
  return { ...createSpace(points, Measure.HalfSquared, {}, compute), isMetric: false };
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}
