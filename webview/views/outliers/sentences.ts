import { t } from '@vscode/l10n';
import type { OutlierResult, OutlierRow, Reason } from '../../../src/analysis/results';
import { formatCell, formatCount, formatExpected, formatMeasure, formatName } from '../../format';

const ORDINARY_ODDNESS = 3;

export function outlierHeadline({ flaggedCount }: OutlierResult): string {
  if (flaggedCount === 0) return t('No outliers');
  return flaggedCount === 1 ? t('1 outlier') : t('{0} outliers', formatCount(flaggedCount));
}

export function noOutliersSentence({ threshold, suggestedThreshold, histogram }: OutlierResult): string {
  return threshold === suggestedThreshold
    ? t(
        'No row stands far enough from the others to be flagged: the highest score is {0}, and it takes more than {1}.',
        formatMeasure(histogram.highest),
        formatMeasure(threshold),
      )
    : t('With your setting, no row is flagged.');
}

export function standsOut({ oddness }: Reason): boolean {
  return oddness > ORDINARY_ODDNESS;
}

/** Why a row is odd, by up to `most` of its cells. An ordinary cell is never given as a reason. */
export function rowSentence({ reasons, flagged }: OutlierRow, most = 1): string {
  const odd = reasons.filter(standsOut).slice(0, most);
  if (odd.length > 0) return odd.map(reasonSentence).join(' ');
  return flagged
    ? t('Unusual as a whole: no single cell stands out.')
    : t('Not unusual: no cell stands out.');
}

export function reasonSentence({ column: name, value, expected, isTicked }: Reason): string {
  const column = formatName(name);
  if (isTicked) return t('{0} is ticked, which is unusual for such a row.', column);
  if (isTicked === false) return t('{0} is not ticked, which is unusual for such a row.', column);
  const cell = typeof value === 'string' ? `"${value}"` : formatCell(value);
  if (expected === null || expected === value) return t('{0} is {1}, which is unusual.', column, cell);
  return typeof expected === 'string'
    ? t('{0} is {1}, but the rest of the row suggests "{2}".', column, cell, expected)
    : t(
        '{0} is {1}, but the rest of the row suggests about {2}.',
        column,
        cell,
        formatExpected(value, expected),
      );
}
