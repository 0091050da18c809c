import { t } from '@vscode/l10n';
import type { Recipe } from '../recipe/recipe';
import type { Session } from '../session';
import { nameClusters } from './naming';

/** What each cluster is called, by its number: the user's name, or else a plain one. The first is the noise's. */
export function clusterTitles(session: Session, recipe: Recipe): string[] {
  const { k, structure, noiseName, clusters } = session.clustering(recipe);
  const { names } = nameClusters(session.stages, recipe);
  const plain = (cluster: number): string =>
    k === 1 ? t('One group') : structure === 'none' ? t('Segment {0}', cluster) : t('Cluster {0}', cluster);
  return [noiseName ?? t('Noise'), ...clusters.map((_, i) => names[i + 1] ?? plain(i + 1))];
}
