import { t } from '@vscode/l10n';
import { defineClustering } from './method';
import { kmeans } from './partition/kmeans';

export const autoClustering = defineClustering({
  ...kmeans,
  id: 'auto',
  title: t('Auto'),
  family: t('Auto'),
  summary: t('k-means, with the number of clusters that has the best silhouette.'),
});
