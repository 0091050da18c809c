import type { Compute } from '../compute/compute';
import type { Sheet } from './read-sheet';
import { sharedArray } from './shared-array';
import type { Column, ColumnChoice, Table } from './table';

export function typeColumns(sheet: Sheet, choices: ColumnChoice[], compute: Compute): Table {
  compute.checkpoint();
  const { rows, names, source, dialect } = sheet;
  const chosenLabel = choices.find((choice) => choice.role === 'label')?.name;
  const columns = names.map((name, field): Column => {
    const choice = choices.find((choice) => choice.name === name);
    const cells = rows.map((row) => (row[field] ?? '').trim().replace(/^(NA|NaN|\?)$/, ''));
    const levels = [...new Set(cells)].filter(Boolean).sort();
    const missing = cells.filter((cell) => !cell).length;
    const base = {
      name,
      field,
      missing,
      weight: choice?.weight ?? 1,
      role: choice?.role ?? 'feature',
      reason: '',
    };
    if (name === 'class' && !choice) base.role = chosenLabel ? 'ignored' : 'label';
    if (
      levels.length < 2 ||
      (names.length > 1 && rows.length > 9 && cells.every((cell, row) => +cell === row + 1))
    )
      base.role = 'ignored';
    if (base.role !== 'label' && levels.every((level) => isFinite(+level))) {
      const values = sharedArray(Float64Array, rows.length);
      values.set(cells.map((cell) => (cell ? +cell : NaN)));
      return { ...base, type: 'numeric', values };
    }
    if (rows.length > 9 && levels.length > rows.length / 2) return { ...base, role: 'name', type: 'text' };
    const codes = sharedArray(Int32Array, rows.length);
    codes.set(cells.map((cell) => levels.indexOf(cell)));
    return { ...base, type: levels.length === 2 ? 'binary' : 'nominal', codes, levels };
  });
  return { rowCount: rows.length, columns, source, dialect, notices: [] };
}
