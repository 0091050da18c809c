import { t } from '@vscode/l10n';
import type { OutlierResult, Reason } from '../../../src/analysis/results';
import { formatCell, formatCount } from '../../format';

export function outlierHeadline({ flaggedCount }: OutlierResult): string {
  if (flaggedCount === 0) return t('No outliers');
  return flaggedCount === 1 ? t('1 outlier') : t('{0} outliers', formatCount(flaggedCount));
}

export function reasonSentence({ column, value, expected }: Reason): string {
  const inSentence = (cell: Reason['value']): string =>
    typeof cell === 'string' ? `"${cell}"` : formatCell(cell);
  return expected === null
    ? t('{0} is {1}, where similar rows have no value', column, inSentence(value))
    : t('{0} is {1}, where similar rows have {2}', column, inSentence(value), inSentence(expected));
}
