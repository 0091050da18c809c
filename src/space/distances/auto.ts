import { t } from '@vscode/l10n';
import type { Description } from '../../core/parameters';
import type { FeatureColumn } from '../../table/table';
import type { Distance } from '../distance';
import { jaccard } from './gower';
import { euclidean } from './minkowski';

export const autoDistance: Description = {
  id: 'auto',
  title: t('Auto'),
  summary: t(
    'Jaccard for a table of tick boxes; otherwise Euclidean, with numbers and categories in balance.',
  ),
  source: 'Kindred',
  parameters: {},
};

export function suitableDistance(columns: FeatureColumn[]): Distance {
  return columns.every(({ type }) => type === 'asymmetric') ? jaccard : euclidean;
}
