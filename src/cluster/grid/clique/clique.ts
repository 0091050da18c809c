import { t } from '@vscode/l10n';
import type { Notice } from '../../../core/notice';
import { sampleIndices, seededRandom } from '../../../core/random';
import { formatCount } from '../../../core/wording';
import { fitAxes } from '../../../space/axes';
import { defineClustering } from '../../method';
import { clusterSizeParameter, noiseNotices, suggestClusterSize } from '../../noise';
import { assignRows } from './assign';
import { describeClusters } from './describe';
import { cutColumn } from './intervals';
import { MOST_COLUMNS, MOST_DIMENSIONS, searchSubspaces } from './search';

const SAMPLE_ROWS = 20_000;
const LEAST_DENSITY = 0.001;

export const clique = defineClustering({
  id: 'clique',
  title: t('CLIQUE'),
  family: t('Grid'),
  summary: t('Groups that are dense in only some of many columns. It says which columns, and where.'),
  source: 'Agrawal, Gehrke, Gunopulos and Raghavan 1998',
  needs: 'coordinates',
  cost: { time: 'n d, and a bounded search', memory: 'n d' },
  parameters: {
    intervals: {
      type: 'integer',
      title: t('Intervals'),
      summary: t('How many equal parts each column is cut into. By default 10, or fewer in a small table.'),
      min: 2,
      max: 50,
    },
    density: {
      type: 'number',
      title: t('Density'),
      summary: t('The share of the rows that makes a unit dense. By default it follows the intervals.'),
      min: LEAST_DENSITY,
      max: 1,
    },
    minClusterSize: clusterSizeParameter,
  },
  footprint: ({ space, features }) => [
    { count: space.rowCount, plain: 16 },
    { count: Math.min(space.rowCount, SAMPLE_ROWS), plain: 4 * features.columns.length },
  ],
  run({ space, features, seed }, settings, compute) {
    const { rows } = features;
    const sample = compute.ints(
      sampleIndices(seededRandom(seed), rows.length, SAMPLE_ROWS).map((i) => rows[i]),
    );
    const { intervals = suggestIntervals(rows.length), minClusterSize = suggestClusterSize(space) } =
      settings;

    const cuts = fitAxes(features.columns, sample, features.scaling, compute)
      .map((axis) => {
        compute.checkpoint();
        return cutColumn(axis, sample, intervals);
      })
      .filter(({ shares }) => shares.filter((share) => share > 0).length > 1);
    const density = settings.density ?? suggestDensity(intervals, cuts.length);
    const minCount = Math.max(2, Math.ceil(density * sample.length));
    const { subspaces, wasCutShort } = searchSubspaces(cuts, minCount, compute);

    const minSampled = (minClusterSize * sample.length) / rows.length;
    const sampled = assignRows(subspaces, cuts, sample.length, (i) => cuts[i].sampled, minSampled, compute);
    const known: Int32Array[] = [];
    const intervalsOf = (i: number): Int32Array => {
      compute.checkpoint();
      return (known[i] ??= rows.map(cuts[i].intervalOf));
    };
    const assignment =
      sample.length < rows.length
        ? assignRows(sampled.used, cuts, rows.length, intervalsOf, minClusterSize, compute)
        : sampled;

    const { labels, shared } = assignment;
    const mend = t(
      'Every row is noise: no set of columns has units that stand out. Change intervals or density.',
    );
    return {
      labels,
      chosen: { intervals, density, minClusterSize },
      plot: describeClusters(assignment, rows, compute),
      notices: [
        ...searchNotices(sample.length < rows.length, wasCutShort, shared),
        ...noiseNotices(labels, 1, mend),
      ],
    };
  },
});

/** Up to 10, while a unit of two columns holds six rows on average. */
function suggestIntervals(rowCount: number): number {
  return Math.max(3, Math.min(10, Math.round(Math.sqrt(rowCount / 6))));
}

/** The average share of a unit of two columns. With more columns it is doubled, so that unrelated pairs fall short. */
function suggestDensity(intervals: number, columnCount: number): number {
  return Math.max(LEAST_DENSITY, (columnCount > 2 ? 2 : 1) / intervals ** 2);
}

function searchNotices(wasSampled: boolean, wasCutShort: boolean, shared: number): Notice[] {
  const notices: Notice[] = [];
  if (wasSampled) {
    const message = t(
      'Dense units were found on a sample of {0} rows. Every row was then placed in them.',
      formatCount(SAMPLE_ROWS),
    );
    notices.push({ code: 'clique-sample', message });
  }
  if (wasCutShort) {
    const message = t(
      'Only the most promising sets of columns were searched: up to {0} at a time, from at most {1} columns.',
      MOST_DIMENSIONS,
      MOST_COLUMNS,
    );
    notices.push({ code: 'search-bounded', message });
  }
  if (shared > 0) {
    const message = t(
      'Rows that lie in several clusters ({0}) are given to the one whose columns stand out most.',
      formatCount(shared),
    );
    notices.push({ code: 'overlapping-clusters', message });
  }
  return notices;
}
