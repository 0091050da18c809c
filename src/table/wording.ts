import { t } from '@vscode/l10n';

export const LISTED = 5;

/** The first few of some things, for a message. */
export function listed(items: (string | number)[], count = items.length): string {
  const shown = items.slice(0, LISTED);
  return count > shown.length
    ? t('{0} and {1} more', shown.join(', '), count - shown.length)
    : shown.join(', ');
}

export function quoted(cell: string): string {
  return `"${cell.length > 40 ? `${cell.slice(0, 39)}…` : cell}"`;
}
