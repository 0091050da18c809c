import { expect, test } from 'vitest';
import { Cancelled } from '../../src/core/errors';
import { blobs, type Cell, mixedTable, toCsv } from '../generate';
import { open, testCompute } from '../helpers';

const compute = testCompute();
const clean = (): Cell[][] =>
  blobs({ rows: 400, columns: 3 }).points.map((point) => point.map((value) => Number(value.toFixed(3))));
const withIds = (cells, id: (row: number) => Cell = (row) => `S-${row}`) =>
  cells.map((row, i) => [id(i), ...row]);
const faultsOf = (csv, input = {}) => {
  const { session, recipe } = open(compute, csv, input);
  return session.faults(recipe);
};
const rowsOf = ({ items }) => items.map(({ rows }) => rows.map(({ row }) => row));
const none = { items: [], total: 0 };

test('a clean table has no faults', () => {
  expect(faultsOf(toCsv(withIds(clean()), ['id', 'a', 'b', 'c']))).toEqual({
    suspectCells: none,
    unreadableCells: none,
    duplicateRows: none,
    repeatedIds: none,
    notices: [],
  });
});

test('each wild cell is listed, the worst first, by its row in the table', () => {
  const cells = clean();
  cells[3] = ['NA', 'NA', 'NA'];
  [cells[10][2], cells[50][0], cells[50][1]] = [900, -90, 120];
  const { items, total } = faultsOf(toCsv(cells)).suspectCells;
  expect(items[0]).toMatchObject({ row: 10, column: 'x3', value: 900 });
  expect(items.map(({ row, column }) => `${row} ${column}`).sort()).toEqual(['10 x3', '50 x1', '50 x2']);
  expect(total).toBe(3);
});

test('a cell is judged within its group', () => {
  const cells = blobs({ rows: 400, groups: 1 }).points.map(([a, b], row) =>
    row % 2 ? ['wide', 30 * a, 30 * b] : ['tight', a, b],
  );
  cells[20][1] = 14;
  const input = { columns: [{ name: 'x1', role: 'ignored' }] };
  const suspects = (within?) =>
    faultsOf(toCsv(cells), { ...input, outliers: { within } }).suspectCells.items.map(({ row }) => row);
  expect(suspects()).not.toContain(20);
  expect(suspects('x1')[0]).toBe(20);
});

test('unreadable cells are given with their text, and missing marks are not', () => {
  const cells = clean();
  ['12..5', '', 'NA', '-', 'refused', '-999.0', 'see note'].forEach((text, i) => (cells[5 + i][1] = text));
  expect(faultsOf(toCsv(cells), { reading: { missing: ['refused', '-999'] } }).unreadableCells).toEqual({
    items: [
      { row: 5, column: 'x2', text: '12..5' },
      { row: 11, column: 'x2', text: 'see note' },
    ],
    total: 2,
  });
});

test.each([
  ['id', (row) => 5000 + 7 * row],
  ['sample', (row) => `S-${row}`],
  ['no', (row) => row + 1],
])('duplicates are found, and repeats in a column called %s', (heading, id) => {
  const cells = clean();
  cells[7][1] = '';
  [cells[30], cells[90], cells[200]] = [cells[7], cells[7], cells[100]];
  const rows = withIds(cells, id);
  const header = [heading, 'a', 'b', 'c'];
  expect(rowsOf(faultsOf(toCsv(rows, header)).duplicateRows)).toEqual([
    [7, 30, 90],
    [100, 200],
  ]);
  rows[300][0] = id(12);
  expect(faultsOf(toCsv(rows, header)).repeatedIds).toMatchObject({
    items: [{ column: heading, value: String(id(12)), rows: [{ row: 12 }, { row: 300 }], count: 2 }],
    total: 1,
  });
});

test('rows that differ in a name, or only within a bin, are no duplicates', () => {
  const cells = clean();
  [cells[30], cells[31], cells[32]] = [cells[7], cells[7], [+cells[7][0] + 0.001, ...cells[7].slice(1)]];
  const rows = withIds(cells, (row) => `Person number ${row === 31 || row === 32 ? 7 : row}`);
  const faults = faultsOf(toCsv(rows, ['name', 'a', 'b', 'c']), { columns: [{ name: 'a', bins: 3 }] });
  expect(rowsOf(faults.duplicateRows)).toEqual([[7, 31]]);
  expect(faults.repeatedIds).toEqual(none);
});

test('an id that many rows share is no key', () => {
  const rows = withIds(clean(), (row) => `C${row % 150}`);
  expect(faultsOf(toCsv(rows, ['customer_id', 'a', 'b', 'c'])).repeatedIds).toEqual(none);
});

test('among a few categories, copies get a notice instead', () => {
  const faults = faultsOf(toCsv(mixedTable().cells.map((row) => row.slice(3))));
  expect(faults.duplicateRows).toEqual(none);
  expect(faults.notices).toMatchObject([{ code: 'chance-copies' }]);
});

test('the search can be cancelled, and its answer serves every method', () => {
  const { session, recipe } = open(compute, toCsv(clean()));
  session.outliers(recipe);
  compute.workspace.cancelFlag[0] = 1;
  expect(() => session.faults(recipe)).toThrow(Cancelled);
  compute.workspace.cancelFlag[0] = 0;
  expect(session.faults(recipe)).toBe(
    session.faults({ ...recipe, outliers: { ...recipe.outliers, id: 'lof' } }),
  );
});
