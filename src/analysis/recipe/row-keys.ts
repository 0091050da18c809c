// Names for rows that hold when the file is sorted, or other rows are added, removed or edited.
import { cellsOf } from '../../table/cells';
import { hashAt, hashOfCell, hashRows } from '../../table/row-hashes';
import type { Recipe, RowKey } from './recipe';
import type { Stages } from '../stages';

export function keysOfRows(stages: Stages, recipe: Recipe, rows: number[]): RowKey[] {
  const table = stages.table(recipe).value;
  // Not row numbers: sorting a file often numbers its rows anew.
  const ids = table.columns.find(
    (column) => column.type === 'text' && column.missing === 0 && column.distinct === table.rowCount,
  );
  const byId = ids && rows.map((row) => ({ column: ids.name, value: cellsOf(table, row)[ids.field].trim() }));
  // A long column's count of distinct values is an estimate, so the keys are tried before they are trusted.
  if (byId && rowsOfKeys(stages, recipe, byId).every((row, i) => row === rows[i])) return byId;

  const words = hashesOf(stages, recipe, undefined);
  const hashes = rows.map((row) => hashAt(words, row));
  const matches = rowsWithHashes(words, hashes);
  return hashes.map((hash, i) => ({ hash, occurrence: matches.get(hash)?.indexOf(rows[i]) ?? 0 }));
}

/** Undefined for a key that no row has now, or an id that several have. */
export function rowsOfKeys(stages: Stages, recipe: Recipe, keys: RowKey[]): (number | undefined)[] {
  const { columns } = stages.table(recipe).value;
  const sought = keys.map((key) =>
    'hash' in key
      ? { ...key, field: undefined }
      : {
          hash: hashOfCell(key.value),
          occurrence: 0,
          field: columns.find(({ name }) => name === key.column)?.field ?? -1,
        },
  );
  const byField = new Map(
    [...new Set(sought.map(({ field }) => field))].map((field) => {
      const hashes = sought.filter((key) => key.field === field).map(({ hash }) => hash);
      return [field, rowsWithHashes(hashesOf(stages, recipe, field), hashes)];
    }),
  );
  return sought.map(({ hash, occurrence, field }) => {
    const rows = byField.get(field)?.get(hash) ?? [];
    return field !== undefined && rows.length > 1 ? undefined : rows.at(occurrence);
  });
}

function hashesOf(stages: Stages, recipe: Recipe, field: number | undefined): Uint32Array {
  const { source } = stages.table(recipe).value;
  return stages.cache.get(['hashes', recipe.reading, field], () => hashRows(source, field, stages.compute))
    .value;
}

function rowsWithHashes(words: Uint32Array, hashes: string[]): Map<string, number[]> {
  const found = new Map(hashes.map((hash) => [hash, [] as number[]]));
  const firstWords = new Set(hashes.map((hash) => parseInt(hash.slice(0, 8), 16)));
  for (let row = 0; row < words.length / 2; row++)
    if (firstWords.has(words[2 * row])) found.get(hashAt(words, row))?.push(row);
  return found;
}
