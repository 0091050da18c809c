import { t } from '@vscode/l10n';
import { treeOf } from '../../space/footprint';
import type { Space } from '../../space/space';
import { defineClustering } from '../method';
import { clusterSizeParameter, noiseNotices, suggestClusterSize } from '../noise';
import { densityTreeOf } from './density-tree';
import { mostStableClusters } from './excess-of-mass';
import { minPointsParameter, tooSlow } from './neighborhoods';

/** A neighbourhood follows the smallest cluster up to this size. Larger ones cost much and change little. */
const MAX_IMPLIED_POINTS = 100;

export const hdbscan = defineClustering({
  id: 'hdbscan',
  title: t('HDBSCAN'),
  family: t('Density'),
  summary: t('Groups of any shape and of differing density, with noise. It needs no radius.'),
  source: 'Campello, Moulavi and Sander 2013',
  needs: 'distance',
  cost: { time: 'n log n in few columns, n² d in many', memory: 'n' },
  parameters: {
    minClusterSize: { ...clusterSizeParameter, min: 2 },
    minPoints: {
      ...minPointsParameter,
      summary: t(
        'How many rows make a neighbourhood, the row itself counted. By default it follows the smallest cluster.',
      ),
    },
  },
  objection(space, settings, compute) {
    const minPoints = settings.minPoints ?? impliedMinPoints(space, settings.minClusterSize);
    return minPoints > space.rowCount ? undefined : tooSlow(t('HDBSCAN'), space, minPoints, compute);
  },
  footprint: ({ space, distinct }) => [
    treeOf(space, distinct),
    { count: distinct, shared: 60 },
    { count: space.rowCount, plain: 52 },
  ],
  run(input, settings, compute) {
    const { space } = input;
    const minClusterSize = settings.minClusterSize ?? suggestClusterSize(space);
    const minPoints = settings.minPoints ?? impliedMinPoints(space, settings.minClusterSize);
    const labels =
      minPoints > space.rowCount
        ? new Int32Array(space.rowCount).fill(-1)
        : mostStableClusters(densityTreeOf(input, minPoints, compute), minClusterSize);
    const mend = t(
      'Every row is noise: the rows never part into two dense groups. Lower minClusterSize to look for smaller ones.',
    );
    return { labels, chosen: { minClusterSize, minPoints }, notices: noiseNotices(labels, minPoints, mend) };
  },
});

function impliedMinPoints({ rowCount }: Space, minClusterSize: number | undefined): number {
  return Math.min(minClusterSize ?? Math.ceil(Math.log(rowCount + 1)), MAX_IMPLIED_POINTS, rowCount);
}
