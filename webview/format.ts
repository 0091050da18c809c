import { t } from '@vscode/l10n';
import type { Reason, RowName } from '../src/analysis/results';

/** The engine's notices write numbers this way, whatever the machine's locale. */
const LOCALE = 'en-US';

const whole = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
const measured = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 3 });
const cell = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 10, useGrouping: false });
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

export function formatCell(value: Reason['value']): string {
  if (value === null) return t('missing');
  return typeof value === 'string' ? value : cell.format(value);
}

export function rowTitle({ row, name }: RowName): string {
  return name ? t('{0} (row {1})', name, formatCount(row + 1)) : t('Row {0}', formatCount(row + 1));
}

export function clusterTitle(cluster: number): string {
  return cluster === 0 ? t('No cluster') : t('Cluster {0}', cluster);
}
