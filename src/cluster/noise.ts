// What the methods that leave rows out as noise share.
import { t } from '@vscode/l10n';
import { countKeys } from '../core/arrays';
import type { Notice } from '../core/notice';
import { groupCount } from '../core/statistics';
import { formatCount } from '../core/wording';
import type { Space } from '../space/space';

export const clusterSizeParameter = {
  type: 'integer',
  title: t('Smallest cluster'),
  summary: t('Fewer rows than this are not a cluster. By default it grows with the table.'),
  min: 1,
} as const;

/** Fewer rows than this often bunch together by chance. */
export function suggestClusterSize({ rowCount }: Pick<Space, 'rowCount'>): number {
  return Math.max(2, Math.round(Math.min(Math.sqrt(rowCount), rowCount / 6)));
}

export function withoutSmallClusters(labels: Int32Array, minSize: number): Int32Array {
  const sizes = countKeys(labels, groupCount(labels));
  return labels.map((label) => (label >= 0 && sizes[label] >= minSize ? label : -1));
}

/** Says why, when every row is noise. */
export function noiseNotices(labels: Int32Array, minPoints: number, mend: string): Notice[] {
  if (labels.some((label) => label >= 0)) return [];
  const message =
    minPoints > labels.length
      ? t(
          'Every row is noise, because minPoints is {0} and the rows number {1}. Lower it.',
          formatCount(minPoints),
          formatCount(labels.length),
        )
      : mend;
  return [{ code: 'all-noise', message }];
}
