import { t } from '@vscode/l10n';

export const LISTED = 5;
const LONGEST_NAME = 60;

/** "a, b, c", with a count in place of the tail of a long list. */
export function listOf(names: readonly (string | number)[], total = names.length): string {
  const shown = names.slice(0, LISTED).map(shortened).join(t(', '));
  return total > LISTED ? t('{0} and {1} more', shown, formatCount(total - LISTED)) : shown;
}

/** 1234567 as "1,234,567", whatever the machine's locale, so that output is the same everywhere. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function quoted(cell: string): string {
  return `"${shortened(cell)}"`;
}

/** In letters, or a terminal's cells. A Chinese, Japanese or Korean character takes two. */
export function widthOf(text: string): number {
  // Those beyond U+FFFF count twice in the length already.
  return text.length + (text.match(/[\u2e80-\ud7af\uf900-\ufaff\uff01-\uff60]/g)?.length ?? 0);
}

/** Keeps both ends, because a survey's long headings differ only at the end. */
export function shortened(name: string | number): string {
  const letters = [...String(name)];
  if (letters.length <= LONGEST_NAME) return String(name);
  return `${letters.slice(0, LONGEST_NAME / 2).join('')}…${letters.slice(1 - LONGEST_NAME / 2).join('')}`;
}
