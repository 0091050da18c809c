import type { Compute } from '../../compute/compute';
import { WILD } from '../../compute/kernels/company-layout';
import { mean, quantileInPlace, standardDeviation, sum } from '../../core/statistics';
import { tailThreshold } from '../threshold';
import type { Parts } from './parts';

/** How much a cell's oddness varies among ordinary rows. */
const CELL_DEVIATION = 0.6;
/** In Gaussian columns, the 95th percentile of the rows' oddest cells over the 75th is about this. */
const LIGHT_TAIL = 1.4;
/** What is usual for a part is judged on this many rows. */
const JUDGED_ROWS = 50_000;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** A weighted mean of the parts, in standard deviations above the usual. */
export function blend(parts: Parts, leeway: number, compute: Compute): Float64Array {
  const coreWeight = coreRelevance(parts);
  const scores = boundedByCompany(parts);
  const terms = [
    { values: scores, weight: coreWeight, leastDeviation: leeway },
    { values: parts.fromCompany, weight: 0.4 * (1 - coreWeight), leastDeviation: leeway },
    { values: parts.oddestCell, weight: 0.15, leastDeviation: CELL_DEVIATION },
    { values: parts.oddestCellLocally, weight: 0.2, leastDeviation: CELL_DEVIATION },
  ];
  const total = sum(terms.map(({ weight }) => weight));
  for (const { values, weight, leastDeviation } of terms) {
    compute.checkpoint();
    const { center, deviation } = usualRange(values);
    // Differences that are slight beside the values themselves are not blown up into scores.
    const factor = weight / total / (Math.max(deviation, center / 10, leastDeviation) || 1);
    // The first term is replaced by its share, which saves an array as long as the table.
    const isFirst = values === scores;
    for (let row = 0; row < scores.length; row++)
      scores[row] = (isFirst ? 0 : scores[row]) + factor * (values[row] - center);
  }
  return scores;
}

/** Given each row's oddest cell, how odd a wild one is in this table. Where large misses are common, it must be larger still. */
export function wildBar(oddestCell: Float64Array): number {
  // A slight error here would change which rows are flagged, so all of them count.
  const all = oddestCell.slice();
  const tail = quantileInPlace(all, 0.95) / quantileInPlace(all, 0.75) || 1;
  return Math.max(WILD, tailThreshold(all) * Math.max(1, tail / LIGHT_TAIL));
}

/**
 * Lying far from the core means little where the rows form fine shapes, or where all have about equally close
 * company: such a row is just at another part of the shape.
 */
function coreRelevance({ graininess, fromCompany }: Parts): number {
  const judged = judgedRows(fromCompany);
  const unevenness = quantileInPlace(judged, 0.8) / quantileInPlace(judged, 0.5) || 1;
  return (
    Math.min(1, Math.max(0, (graininess - 0.25) / 0.2)) * Math.min(1, Math.max(0.25, 4 * (unevenness - 1)))
  );
}

/** A whole cluster may lie outside the core. Its rows count as remote only up to a multiple of their own looseness. */
function boundedByCompany({ fromCore, fromCompany }: Parts): Float64Array {
  const [usual, usualNearby] = [fromCore, fromCompany].map((values) =>
    quantileInPlace(judgedRows(values), 0.5),
  );
  const bounded = fromCore.slice();
  if (usualNearby === 0) return bounded;
  for (let row = 0; row < bounded.length; row++)
    bounded[row] = Math.min(bounded[row], 4 * usual * Math.max(1, fromCompany[row] / usualNearby));
  return bounded;
}

/** The mean and the deviation with the wildest values cut back, so that those can't mute a part. */
function usualRange(values: Float64Array): { center: number; deviation: number } {
  const judged = judgedRows(values);
  const [median, high] = [0.5, Math.min(0.9, 1 - 2 / (judged.length + 2))].map((share) =>
    quantileInPlace(judged, share),
  );
  const cap = high > median ? median + 8 * (high - median) : Infinity;
  for (let i = 0; i < judged.length; i++) judged[i] = Math.min(judged[i], cap);
  return { center: mean(judged), deviation: standardDeviation(judged) };
}

/** A copy of the values; of a long table's, one from each stretch, at places that fall in with no cycle. */
function judgedRows(values: Float64Array): Float64Array {
  const stretch = Math.floor(values.length / JUDGED_ROWS);
  if (stretch < 2) return values.slice();
  const judged = new Float64Array(Math.floor(values.length / stretch));
  for (let i = 0; i < judged.length; i++)
    judged[i] = values[i * stretch + (Math.floor(i * stretch * GOLDEN_RATIO) % stretch)];
  return judged;
}
