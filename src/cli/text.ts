import { t } from '@vscode/l10n';
import type { Reason, RowName } from '../analysis/results';
import type { ParameterValues } from '../core/parameters';
import { widthOf } from '../core/wording';

/** Cell text must not move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/** Columns side by side. Those whose cells are all numbers are set flush right. */
export function tabulate(header: string[], rows: string[][]): string[] {
  const widths = header.map((title, i) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[i])), widthOf(title)),
  );
  const flushRight = header.map((_, i) => rows.every((row) => /^[-\d.,e+%]*$/.test(row[i])));
  return [header, ...rows].map((row) =>
    row
      .map((cell, i) => {
        const padding = ' '.repeat(widths[i] - widthOf(cell));
        return flushRight[i] ? padding + cell : cell + padding;
      })
      .join('  ')
      .trimEnd(),
  );
}

export function formatValue(value: Reason['value'] | undefined): string {
  if (typeof value !== 'number') return value ?? t('missing');
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}

export function formatScore(score: number | null): string {
  return score?.toFixed(2) ?? '';
}

export function formatShare(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function formatRow({ row, name }: RowName): string {
  return name ? `${row + 1} ${name}` : String(row + 1);
}

/** "k-means (k = 3, restarts = 10)" */
export function formatMethod(title: string, parameters: ParameterValues): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return given.length > 0
    ? `${title} (${given.map(([name, value]) => `${name} = ${formatValue(value)}`).join(', ')})`
    : title;
}
