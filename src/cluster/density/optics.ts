import { t } from '@vscode/l10n';
import { argMax, countKeys } from '../../core/arrays';
import { treeOf } from '../../space/footprint';
import { rowsVisited } from '../../space/neighbors/tree';
import { type Clustering, defineClustering } from '../method';
import { noiseNotices } from '../noise';
import type { ReachabilityPlot } from '../plots';
import { chooseValleys } from './choose-valleys';
import { distinctTreeOf, minPointsParameter, suggestMinPoints, tooSlow } from './neighborhoods';
import { orderByReachability, type Ordering } from './reachability';

const PLOT_BARS = 2000;

export const optics = defineClustering({
  id: 'optics',
  title: t('OPTICS'),
  family: t('Density'),
  summary: t('Orders the rows so that groups of any density show as valleys in a plot.'),
  source: 'Ankerst, Breunig, Kriegel and Sander 1999',
  needs: 'distance',
  cost: { time: 'n log n in few columns, n² d in many', memory: 'n' },
  parameters: {
    minPoints: { ...minPointsParameter, min: 2 },
    xi: {
      type: 'number',
      title: t('Steepness'),
      summary: t(
        "The share by which the plot must fall or rise from one row to the next at a valley's side. By default 0.05, or less if that leaves many rows as noise.",
      ),
      min: 0,
      max: 1,
    },
    minClusterSize: {
      type: 'integer',
      title: t('Smallest cluster'),
      summary: t(
        'Narrower valleys are passed over. By default, the least size that leaves few rows as noise.',
      ),
      min: 2,
    },
    eps: {
      type: 'number',
      title: t('Radius'),
      summary: t(
        'Cuts the plot at this level, as DBSCAN would. By default, valleys are found by their steep sides.',
      ),
      min: 0,
    },
  },
  objection: (space, { minPoints = suggestMinPoints(space) }, compute) =>
    tooSlow(t('OPTICS'), space, minPoints, compute, (pointCount) => rowsVisited(space, pointCount)),
  footprint: ({ space, distinct }) => [
    treeOf(space, distinct),
    treeOf(space, space.rowCount),
    { count: distinct, shared: 16 },
    { count: space.rowCount, shared: 32, plain: 28 },
  ],
  run(input, settings, compute): Clustering {
    const { space } = input;
    const { eps } = settings;
    const minPoints = settings.minPoints ?? suggestMinPoints(space);
    const distinct = compute.phase(0, 0.05, () => distinctTreeOf(input, compute));
    const ordering = input.cached(['optics', minPoints], () =>
      compute.phase(0.05, 1, () => orderByReachability(space, distinct, minPoints, compute)),
    );
    const plot = plotOf(ordering, eps);
    if (eps !== undefined) {
      const labels = cutAtLevel(ordering, eps, settings.minClusterSize);
      const notices = noiseNotices(
        labels,
        minPoints,
        t('Every row is noise. Raise eps, or lower minPoints.'),
      );
      return { labels, chosen: { minPoints }, plot, notices };
    }

    const { valleys, ...chosen } = chooseValleys(ordering, { ...settings, minPoints }, compute);
    const labels = new Int32Array(space.rowCount).fill(-1);
    valleys.forEach(({ first, last }, label) => {
      for (let place = first; place <= last; place++) labels[ordering.rows[place]] = label;
    });
    const notices = noiseNotices(labels, minPoints, t('Every row is noise. Lower xi or minClusterSize.'));
    return { labels, chosen: { minPoints, ...chosen }, plot, notices };
  },
});

/** A core row that is out of reach starts a cluster. Any other row out of reach is noise. */
function cutAtLevel({ rows, reachability, cores }: Ordering, eps: number, minSize = 1): Int32Array {
  const labels = new Int32Array(rows.length);
  for (let place = 0, label = -1; place < rows.length; place++) {
    if (reachability[place] <= eps) labels[rows[place]] = label;
    else labels[rows[place]] = cores[place] <= eps ? ++label : -1;
  }
  const sizes = countKeys(labels, rows.length);
  return labels.map((label) => (label >= 0 && sizes[label] >= minSize ? label : -1));
}

/** A row that nothing reaches is drawn as high as the highest that is reached. */
function plotOf({ rows, reachability }: Ordering, eps: number | undefined): ReachabilityPlot {
  const length = Math.min(rows.length, PLOT_BARS);
  const places = Array.from({ length }, (_, bar) => {
    const [start, end] = [bar, bar + 1].map((edge) => Math.floor((edge * rows.length) / length));
    return start + argMax(reachability.subarray(start, end));
  });
  const ceiling = reachability.reduce((top, height) => (height > top && height < Infinity ? height : top), 0);
  return {
    kind: 'reachability',
    rows: places.map((place) => rows[place]),
    heights: places.map((place) => Math.min(reachability[place], ceiling)),
    cut: { parameter: 'eps', replaces: ['xi', 'minClusterSize'], height: eps ?? null },
  };
}
