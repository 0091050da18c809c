import { t } from '@vscode/l10n';

const NAMES_SHOWN = 5;

/** "a, b, c", with a count in place of the tail of a long list. */
export function listOf(names: readonly (string | number)[], total = names.length): string {
  const shown = names.slice(0, NAMES_SHOWN).join(', ');
  return total > NAMES_SHOWN ? t('{0} and {1} more', shown, formatCount(total - NAMES_SHOWN)) : shown;
}

/** 1234567 as "1,234,567", whatever the machine's locale, so that output is the same everywhere. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
