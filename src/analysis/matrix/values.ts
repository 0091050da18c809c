// The table's own cells, in the matrix's order of rows.
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { countKeys, indices } from '../../core/arrays';
import { extent, mean, standardDeviation, withoutGaps } from '../../core/statistics';
import { formatCount } from '../../core/wording';
import { Seriation } from './order/seriation';
import { numberReader, presentValues } from '../../space/axes';
import { allocatePoints } from '../../space/points';
import { euclideanSpace } from '../../space/space';
import { valueAt } from '../../table/cells';
import type { Column, FeatureColumn, Table } from '../../table/table';
import type { CellValue, ColumnScale, MatrixResult, Stretch, ValueMatrixResult } from '../results';
import { rowsAlong, type Snapshot } from './tiles';

/** The bytes of a tile of values: a ramp, then a colour a level, then a missing cell. The page's palette agrees. */
const RAMP_SHADES = 247;
const LEVEL_COLORS = 8;
const MISSING = 255;

/** The ramp ends this many standard deviations from the mean. */
const RAMP_REACH = 2.5;
/** Cells read to compare the columns. */
const SAMPLE_CELLS = 2_000_000;
const MOST_SAMPLE_ROWS = 2000;

/** `rows` are the table's, in the matrix's order. */
export function describeValues(
  table: Table,
  names: string[],
  rows: Int32Array,
  compute: Compute,
): ValueMatrixResult {
  const wanted = new Set(names);
  const scales = table.columns.flatMap((column, index) => {
    compute.checkpoint();
    return wanted.has(column.name) ? [scaleOf(table, index)] : [];
  });
  const count = Math.min(
    rows.length,
    MOST_SAMPLE_ROWS,
    Math.max(100, Math.floor(SAMPLE_CELLS / scales.length)),
  );
  const sample = indices(count).map((i) => rows[Math.floor((i * rows.length) / count)]);

  const points = allocatePoints(scales.length, Array<string>(count).fill(''), [], compute);
  scales.forEach(({ index }, i) => {
    compute.checkpoint();
    points.values.set(profileOf(columnAt(table, index), sample), i * points.stride);
  });
  const seriation = new Seriation(euclideanSpace(points, compute), compute);
  const { order, heights } = seriation.orderRows(indices(scales.length));
  const ordered = Array.from(order, (i) => scales[i]);
  const notices = [
    count < rows.length && t('Columns are compared on a sample of {0} rows.', formatCount(count)),
    !seriation.isExact && t('The order of the columns is approximate: it goes through landmark columns.'),
  ].flatMap((message) => (message ? [{ code: 'column-order', message }] : []));
  return {
    names: ordered.map(({ index }) => table.columns[index].name),
    indices: Int32Array.from(ordered, ({ index }) => index),
    centers: Float64Array.from(ordered, ({ center }) => center),
    spreads: Float64Array.from(ordered, ({ spread }) => spread),
    heights,
    hasLevels: ordered.some(({ index }) => hasColors(table.columns[index])),
    notices,
  };
}

export function describeLabel(table: Table): MatrixResult['label'] {
  const index = table.columns.findIndex(({ role, type }) => role === 'label' && type !== 'text');
  if (index < 0) return undefined;
  const column = columnAt(table, index);
  const levels = 'levels' in column && hasColors(column) ? column.levels : [];
  return {
    name: column.name,
    scale: scaleOf(table, index),
    levels: levels.slice(0, LEVEL_COLORS),
    levelCount: levels.length,
  };
}

/** A byte for each cell, row by row. */
export function valueShades(snapshot: Snapshot, down: Stretch, scales: ColumnScale[]): Uint8Array {
  const rows = rowsAlong(snapshot, down).map((row) => snapshot.rows[row]);
  const shades = new Uint8Array(rows.length * scales.length);
  scales.forEach(({ index, center, spread }, j) => {
    const column = columnAt(snapshot.table, index);
    const read = numberReader(column);
    const shadeOf = (value: number): number => {
      if (Number.isNaN(value)) return MISSING;
      if (hasColors(column)) return RAMP_SHADES + (value % LEVEL_COLORS);
      const reach = Math.max(-1, Math.min(1, (value - center) / (RAMP_REACH * spread) || 0));
      return Math.round(((RAMP_SHADES - 1) * (1 + reach)) / 2);
    };
    rows.forEach((row, i) => (shades[i * scales.length + j] = shadeOf(read(row))));
  });
  return shades;
}

export function valuesIn(snapshot: Snapshot, down: Stretch, columns: number[]): CellValue[][] {
  return Array.from(rowsAlong(snapshot, down), (row) =>
    columns.map((index) => valueAt(columnAt(snapshot.table, index), snapshot.rows[row])),
  );
}

function scaleOf(table: Table, index: number): ColumnScale {
  const column = columnAt(table, index);
  if (hasColors(column)) return { index, center: NaN, spread: NaN };
  const values = presentValues(column, indices(table.rowCount));
  const [least, greatest] = extent(values);
  // Rounding would give a constant column a spread.
  const center = least === greatest ? least : mean(values);
  return { index, center, spread: standardDeviation(values, center) };
}

/**
 * A column's standard scores on some rows, so that the distance between two columns tells their correlation.
 * A level without an order counts as the mean place of its rows.
 */
function profileOf(column: FeatureColumn, rows: Int32Array): Float64Array {
  let places: Float64Array | undefined;
  if ('codes' in column && hasColors(column)) {
    const codes = rows.map((row) => column.codes[row]);
    const counts = countKeys(codes, column.levels.length);
    const sums = (places = new Float64Array(counts.length));
    codes.forEach((code, place) => code >= 0 && (sums[code] += place / counts[code]));
  }
  const read = numberReader(column, places);
  const values = new Float64Array(rows.length).map((_, i) => read(rows[i]));
  const present = withoutGaps(values);
  const center = mean(present);
  const spread = standardDeviation(present, center);
  return values.map((value) => (value - center) / spread || 0);
}

function hasColors(column: Column): boolean {
  return 'codes' in column && column.type !== 'ordinal';
}

function columnAt({ columns }: Table, index: number): FeatureColumn {
  return columns[index] as FeatureColumn;
}
