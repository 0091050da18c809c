import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { blobs, type Cell, toCsv } from '../generate';

const folder = mkdtempSync(join(tmpdir(), 'kindred-'));
afterAll(() => rmSync(folder, { recursive: true }));

const cells: Cell[][] = blobs({ rows: 200, groups: 1 }).points.map((point, row) => [`S${row + 1}`, ...point]);
cells[4][2] = 60;
cells[9][1] = 'oops';
cells[29] = ['S30', ...cells[19].slice(1)];
cells[49][0] = 'S40';
const file = join(folder, 't.csv');
writeFileSync(file, toCsv(cells, ['id', 'height', 'width']));

const outliers = (...words: string[]) =>
  spawnSync(process.execPath, ['dist/cli.js', 'outliers', file, ...words], { encoding: 'utf8' });

test('the ranking leaves out ordinary reasons, and the faults follow it', () => {
  const { stdout } = outliers();
  expect(stdout).toMatch(/^5 S5 .*\* +width is 60 where about \S+ was expected[.;]/m);
  expect(stdout).toMatch(/ No one cell stands out; at most, [^;]*\.$/m);
  expect(stdout).toMatch(/^Suspect cells \(\d\)\n {2}Row 5 S5: width is 60/m);
  expect(stdout).toContain('Row 10 S10: height holds "oops".');
  expect(stdout).toContain('Rows 20, 30 are the same.');
  expect(stdout).toContain('id "S40" is in rows 40, 50.');
});

test('rows count from 1 in the JSON', () => {
  const { faults, explanation } = JSON.parse(outliers('--json', '--row', '20').stdout);
  expect(faults.suspectCells.items[0]).toMatchObject({ row: 5, column: 'width' });
  expect(faults).toMatchObject({
    unreadableCells: { items: [{ row: 10, text: 'oops' }] },
    duplicateRows: { items: [{ rows: [{ row: 20 }, { row: 30 }] }] },
    repeatedIds: { items: [{ rows: [{ row: 40 }, { row: 50 }] }] },
  });
  expect([explanation.row, explanation.neighbors[0].row]).toEqual([20, 30]);
});

test('--row explains any row of the table', () => {
  expect(outliers('--row', '5').stdout).toMatch(/^Row 5 S5 is flagged\..* ranks 1 of 200\.\nwidth is 60/);
  expect(outliers('--row', '20').stdout).toMatch(/is not flagged[^]*Nearby row 30 S30/);
  expect(outliers('--row', '201')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no row 201'),
  });
});
