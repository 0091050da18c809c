import { t } from '@vscode/l10n';
import type { Reason } from '../analysis/results';
import { shortened } from '../core/wording';
import { formatValue } from './text';

export function describeReason({ column: name, value, expected, isTicked }: Reason): string {
  const column = shortened(name);
  if (isTicked !== undefined) return isTicked ? t('{0} is ticked', column) : t('{0} is not ticked', column);
  if (expected === null || expected === value) return t('{0} is {1}', column, formatValue(value));
  return typeof expected === 'number'
    ? t(
        '{0} is {1} where about {2} was expected',
        column,
        formatValue(value),
        formatValue(roughly(expected, value)),
      )
    : t('{0} is {1} where {2} was expected', column, formatValue(value), expected);
}

/** An estimate needs only the digits that tell it from the cell. */
function roughly(expected: number, value: Reason['value']): number {
  if (typeof value !== 'number') return expected;
  const unit = 10 ** Math.floor(Math.log10(Math.abs(expected - value) / 100));
  return Math.round(expected / unit) * unit;
}
