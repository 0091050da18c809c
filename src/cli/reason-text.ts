import { t } from '@vscode/l10n';
import type { Reason } from '../analysis/results';
import { formatValue } from './text';

export function describeReason({ column, value, expected }: Reason): string {
  if (expected === null || expected === value) return t('{0} is {1}', column, formatValue(value));
  return typeof expected === 'number'
    ? t('{0} is {1} where about {2} was expected', column, formatValue(value), formatValue(expected))
    : t('{0} is {1} where {2} was expected', column, formatValue(value), expected);
}
