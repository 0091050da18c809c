import { t } from '@vscode/l10n';
import type { ClusteringResult } from '../../../src/analysis/results';

export function rowTotal({ clusters, noise }: ClusteringResult): number {
  return clusters.reduce((sum, { size }) => sum + size, noise);
}

export function noiseSentence({ noiseName }: ClusteringResult): string {
  return noiseName
    ? t('Set apart, and in no cluster.')
    : t('Too far from any dense region to join a cluster.');
}
