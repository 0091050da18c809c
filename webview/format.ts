import { t } from '@vscode/l10n';
import type { ClusteringResult, Reason, RowName } from '../src/analysis/results';

/** The engine's notices write numbers this way, whatever the machine's locale. */
const LOCALE = 'en-US';

/** From here on, digits are grouped and may be rounded away. */
const LONG_NUMBER = 10_000;

const whole = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
const measured = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 3 });
const cell = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 10, useGrouping: 'min2' });
const index = new Intl.NumberFormat(LOCALE, {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'negative',
});
const percent = new Intl.NumberFormat(LOCALE, { style: 'percent' });

export function formatCount(count: number): string {
  return whole.format(count);
}

/** A distance, a score or an index. */
export function formatMeasure(value: number): string {
  return (Math.abs(value) >= 100 ? whole : measured).format(value);
}

/** Never rounds a part to all or to nothing. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.005) return `<${percent.format(0.01)}`;
  return share < 1 && share >= 0.995 ? `>${percent.format(0.99)}` : percent.format(share);
}

/** A long name loses its middle, because a survey's columns often differ only at the end. */
export function formatName(name: string): string {
  return name.replace(/^(.{20}).{10,}(.{30})$/su, '$1…$2');
}

export function formatCell(value: Reason['value']): string {
  if (value === null) return t('missing');
  return typeof value === 'string' ? value : cell.format(value);
}

/** Two summaries side by side, with as few digits as tell them apart. Years and the like keep every whole digit. */
export function formatPair(a: number | string, b: number | string): string[] {
  const rounded = (value: number | string, digits: number): string => {
    if (typeof value === 'string') return value;
    const isShortAndWhole = Math.abs(value) >= 10 ** digits && Math.abs(value) < LONG_NUMBER;
    return formatCell(Number(isShortAndWhole ? value.toFixed() : value.toPrecision(digits)));
  };
  const digits = [3, 5, 7].find((digits) => rounded(a, digits) !== rounded(b, digits)) ?? 10;
  return [rounded(a, digits), rounded(b, digits)];
}

/** An estimate, so it has only the digits that tell it from the cell. */
export function formatExpected(value: Reason['value'], expected: number | string): string {
  return formatPair(value ?? '', expected)[1];
}

/** "a, b, c", with a count in place of all after the first `most`. */
export function formatList(items: readonly (string | number)[], most: number): string {
  const shown = items.slice(0, most).join(t(', '));
  return items.length > most ? t('{0} and {1} more', shown, formatCount(items.length - most)) : shown;
}

export function rowTitle({ row, name }: RowName): string {
  return name ? t('{0} (row {1})', name, formatCount(row + 1)) : t('Row {0}', formatCount(row + 1));
}

export function rowsTitle(count: number): string {
  return count === 1 ? t('1 row') : t('{0} rows', formatCount(count));
}

/** An index that runs up to 1, such as a silhouette or an agreement. */
export function formatIndex(value: number | null | undefined): string {
  return typeof value === 'number' ? index.format(value) : t('n/a');
}

/** Cuts through a continuum are never called clusters. */
export function clusterTitle(
  cluster: number,
  { k, structure, noiseName }: Partial<Pick<ClusteringResult, 'k' | 'structure' | 'noiseName'>> = {},
): string {
  if (cluster === 0) return noiseName ?? t('Noise');
  if (k === 1) return t('One group');
  return structure === 'none' ? t('Segment {0}', cluster) : t('Cluster {0}', cluster);
}
