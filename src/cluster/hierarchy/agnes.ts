import { t } from '@vscode/l10n';
import { Measure } from '../../compute/kernels/layout';
import { defineClustering } from '../method';
import { clusterByCut, cutParameters, treeFootprint } from './cut';
import type { Dendrogram } from './dendrogram';
import { linkageFootprint, LINKAGES, linkRows, tooManyToLink, usesMeans } from './linkage';

export const agnes = defineClustering({
  id: 'agnes',
  title: t('AGNES (agglomerative)'),
  family: t('Hierarchical'),
  summary: t('Joins the nearest groups step by step, into a tree that you can cut at any level.'),
  source: 'Kaufman and Rousseeuw 1990; Müllner 2011',
  needs: 'distance',
  cost: { time: 'n² d', memory: 'n d; n² for complete and average linkage' },
  parameters: {
    linkage: {
      type: 'choice',
      title: t('Linkage'),
      summary: t(
        'How far apart two groups are: by their nearest rows, farthest rows, all rows, means, or added spread.',
      ),
      choices: LINKAGES,
      default: 'ward',
    },
    ...cutParameters,
  },
  objection: (space, { linkage }, compute) => tooManyToLink(space, linkage, compute),
  footprint: ({ space, distinct }, { linkage }) => [
    treeFootprint(space),
    ...linkageFootprint(space, distinct, linkage),
  ],
  run(input, { linkage, ...cut }, compute) {
    const { space, cached } = input;
    const tree = (): Dendrogram => cached(['agnes', linkage], () => linkRows(space, linkage, compute));
    const clustering = clusterByCut(input, cut, tree, compute);
    if (!usesMeans(linkage) || space.measure <= Measure.HalfSquared) return clustering;
    const message = t(
      'The {0} linkage works with means, so it groups by Euclidean distance. The chosen distance is used to judge the result.',
      linkage,
    );
    return { ...clustering, notices: [...(clustering.notices ?? []), { code: 'euclidean-only', message }] };
  },
});
