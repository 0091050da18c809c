// Matching and Jaccard are Gower's distance on columns that have been given another type.
import { statedPresence } from '../../table/columns/categories';
import { sharedArray } from '../../table/shared-array';
import type { CategoryColumn, FeatureColumn } from '../../table/table';

/** Any column as plain categories: each different value is a level. */
export function asLevels(column: FeatureColumn): CategoryColumn {
  if ('codes' in column) return { ...column, type: 'nominal' };
  const { values, ...rest } = column;
  const seen = new Map<number, number>();
  const codes = sharedCodes(values.length, (row) => {
    if (Number.isNaN(values[row])) return -1;
    return seen.get(values[row]) ?? seen.set(values[row], seen.size).size - 1;
  });
  // Only their number is read, and millions of names would cost more than the table.
  return { ...rest, type: 'nominal', codes, levels: new Array<string>(seen.size).fill('') };
}

/**
 * Any column as presences. A number is present unless it is 0, and so is a yes, or the greater of two codes.
 * Other categories give one column a level.
 */
export function asPresences(column: FeatureColumn): CategoryColumn[] {
  const { name, role, reason, weight, field, missing } = column;
  const presence = (codes: Int32Array): CategoryColumn => {
    return { name, role, reason, weight, field, missing, type: 'asymmetric', codes, levels: ['0', '1'] };
  };
  if ('values' in column) {
    const { values } = column;
    return [
      presence(
        sharedCodes(values.length, (row) => (Number.isNaN(values[row]) ? -1 : Number(values[row] !== 0))),
      ),
    ];
  }
  const { codes, levels, type } = column;
  if (type === 'asymmetric') return [presence(codes)];
  const presenceOf = (level: number): CategoryColumn =>
    presence(sharedCodes(codes.length, (row) => (codes[row] < 0 ? -1 : Number(codes[row] === level))));
  const stated = type === 'binary' ? (statedPresence(levels) ?? (column.levelValues && 1)) : undefined;
  return stated === undefined ? levels.map((_, level) => presenceOf(level)) : [presenceOf(stated)];
}

function sharedCodes(rowCount: number, codeOf: (row: number) => number): Int32Array {
  const codes = sharedArray(Int32Array, rowCount);
  for (let row = 0; row < rowCount; row++) codes[row] = codeOf(row);
  return codes;
}
