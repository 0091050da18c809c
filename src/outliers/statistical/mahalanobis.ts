import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { addTo } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import { sampleIndices, seededRandom } from '../../core/random';
import { extent, quantile, selectRank } from '../../core/statistics';
import { formatCount, listOf } from '../../core/wording';
import { componentScores, principalComponents } from '../../project/pca';
import { allocatePoints, type Points } from '../../space/points';
import { slotValues } from '../../space/slots';
import { defineOutlierMethod } from '../method';
import { levelScores } from './columns';
import { robustDistances } from './mcd';

const MOST_COLUMNS = 64;
/** With fewer rows a column than this, any half of them fits too well to say anything about the rest. */
const ROWS_PER_COLUMN = 5;
const GLANCED_ROWS = 100;
/** A Gaussian's median absolute deviation, in standard deviations. */
const MEDIAN_DEVIATION = 0.6745;

export const robustMahalanobis = defineOutlierMethod({
  id: 'mahalanobis',
  title: t('Robust Mahalanobis'),
  family: t('Statistical'),
  summary: t(
    'Rows far from the bulk of the table, given how its columns move together. Suits one cloud of rows.',
  ),
  source: 'Rousseeuw and Van Driessen 1999',
  needs: 'coordinates',
  cost: { time: 'n d²', memory: 'n d' },
  parameters: {},
  leastOdd: 3.5,
  footprint({ space: { rowCount, coordinates } }) {
    // The numbers with a spread are copied to be standardised, and the ordinary rows again for the last fit.
    const numbers = likelySpreadCount(coordinates);
    return [{ count: rowCount, shared: 8 * (numbers + Math.min(numbers, MOST_COLUMNS)), plain: 32 }];
  },
  run({ space: { coordinates }, seed }, _, compute) {
    const { spread, totals, notices } = compute.phase(0, 0.3, () => sortColumns(coordinates, compute));
    if (spread.length > 0) {
      const points = compute.phase(0.3, 0.4, () =>
        fewEnough(standardized(coordinates, spread, compute), notices, compute),
      );
      const { squared, rank } = compute.phase(0.4, 1, () => robustDistances(points, seed, compute));
      addTo(totals, squared);
      const message = t(
        'In most rows some columns follow exactly from others. A row that breaks the rule scores very high.',
      );
      if (rank < points.numberNames.length) notices.push({ code: 'dependent-columns', message });
    }
    return { scores: totals.map(Math.sqrt), notices };
  },
});

interface SpreadColumn {
  slot: number;
  median: number;
  deviation: number;
}

/**
 * Half of the rows can share one level, or one value of a number, and then have no spread to measure by. Such
 * columns stay out of the covariance, and add squared distances of their own to `totals`.
 */
function sortColumns(
  points: Points,
  compute: Compute,
): { spread: SpreadColumn[]; totals: Float64Array; notices: Notice[] } {
  const { rowCount, numberNames, numberWidth, categories } = points;
  const totals = new Float64Array(rowCount);
  const spread: SpreadColumn[] = [];
  const apart: string[] = [];
  numberNames.forEach((name, slot) => {
    compute.progress(slot / numberNames.length);
    const values = slotValues(points, slot);
    const { median, gaps, zeroGaps } = gapsFromMedian(values);
    if (2 * zeroGaps < rowCount) {
      spread.push({ slot, median, deviation: selectRank(gaps, rowCount >> 1) / MEDIAN_DEVIATION });
    } else if (zeroGaps < rowCount) {
      addTo(totals, departures(gaps, zeroGaps));
      apart.push(name);
    }
  });
  categories.forEach(({ name }, i) => {
    compute.checkpoint();
    addTo(totals, levelScores(points, numberWidth + i, rarities));
    apart.push(name);
  });
  const message = t(
    'Categories, and columns with one value in half of the rows or more, are each judged alone: {0}.',
    listOf(apart),
  );
  return { spread, totals, notices: apart.length > 0 ? [{ code: 'judged-alone', message }] : [] };
}

/** How many columns `sortColumns` will find a spread in, going by a few rows. */
function likelySpreadCount({ rowCount, stride, values, numberNames }: Points): number {
  const rows = sampleIndices(seededRandom(0), rowCount, GLANCED_ROWS);
  return numberNames.filter((_, slot) => {
    const { zeroGaps } = gapsFromMedian(Float64Array.from(rows, (row) => values[row * stride + slot]));
    return 2 * zeroGaps < rows.length;
  }).length;
}

/** Of an even count's two middle values, the more frequent is taken as the median. */
function gapsFromMedian(values: Float64Array): { median: number; gaps: Float64Array; zeroGaps: number } {
  const ordered = values.slice();
  const middle = values.length >> 1;
  const upper = selectRank(ordered, middle);
  const lower = values.length % 2 === 0 ? extent(ordered.subarray(0, middle))[1] : upper;
  let [lowerCount, upperCount] = [0, 0];
  for (let row = 0; row < values.length; row++) {
    if (values[row] === lower) lowerCount++;
    if (values[row] === upper) upperCount++;
  }
  const median = lowerCount > upperCount ? lower : upper;
  for (let row = 0; row < values.length; row++) ordered[row] = Math.abs(values[row] - median);
  return { median, gaps: ordered, zeroGaps: Math.max(lowerCount, upperCount) };
}

/** For each share, the squared distance at which a Gaussian is as much less likely than at its peak. */
function rarities(shares: number[]): number[] {
  const [, commonest] = extent(shares);
  return shares.map((share) => 2 * Math.log(commonest / share));
}

/** Leaving the usual value counts by how rare that is, and by how far the row goes beside the others that leave it. */
function departures(gaps: Float64Array, zeroGaps: number): Float64Array {
  const [, rarity] = rarities([zeroGaps, gaps.length - zeroGaps]);
  const deviation =
    quantile(
      gaps.filter((gap) => gap > 0),
      0.5,
    ) / MEDIAN_DEVIATION;
  return gaps.map((gap) => (gap > 0 ? rarity + (gap / deviation) ** 2 : 0));
}

function standardized(source: Points, columns: SpreadColumn[], compute: Compute): Points {
  const names = columns.map(({ slot }) => source.numberNames[slot]);
  const points = allocatePoints(source.rowCount, names, [], compute);
  for (let row = 0; row < points.rowCount; row++) {
    if (row % 1024 === 0) compute.checkpoint();
    for (let i = 0; i < columns.length; i++) {
      const { slot, median, deviation } = columns[i];
      points.values[row * points.stride + i] =
        (source.values[row * source.stride + slot] - median) / deviation;
    }
  }
  return points;
}

/** The points, or their leading components if the rows are too few for so many columns. */
function fewEnough(points: Points, notices: Notice[], compute: Compute): Points {
  const width = points.numberNames.length;
  const count = Math.min(MOST_COLUMNS, Math.ceil(points.rowCount / ROWS_PER_COLUMN));
  if (width <= count) return points;
  const components = principalComponents(points, count, compute);
  const message = t(
    'Robust Mahalanobis takes up to {0} columns, with {1} rows for each. These {2} columns were reduced to {3} by PCA.',
    MOST_COLUMNS,
    ROWS_PER_COLUMN,
    formatCount(width),
    count,
  );
  notices.push({ code: 'reduced-columns', message });
  // The points are centred on their medians already, and an outlier would drag the means.
  const rows = componentScores(
    points,
    { ...components, means: compute.floats(points.stride) },
    count,
    compute,
  );
  return {
    ...rows,
    numberWidth: rows.stride,
    numberNames: points.numberNames.slice(0, count),
    categories: [],
  };
}
