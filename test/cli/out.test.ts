import { spawnSync } from 'node:child_process';
import { linkSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'kindred-'));
afterAll(() => rmSync(folder, { recursive: true }));
const csv = 'size\n1.0\n1.25\n1.5\n1.75\n90.0\n';
writeFileSync(join(folder, 't.csv'), csv);
const kindred = (line) =>
  spawnSync(process.execPath, [resolve('dist/cli.js'), ...line.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });
const read = (name) => readFileSync(join(folder, name), 'utf8');

test('outliers --out adds the scores and the flags', () => {
  const { scores } = JSON.parse(
    kindred('outliers t.csv --method lof --set neighbors=2 --count 1 --out o.csv --json').stdout,
  );
  const lines = read('o.csv').split('\n');
  expect([lines[0], lines[1], lines[5]]).toEqual([
    'size,outlier_score,outlier',
    `1.0,${scores[0]},0`,
    `90.0,${scores[4]},1`,
  ]);
});

test('the table itself is refused, also under another name', () => {
  linkSync(join(folder, 't.csv'), join(folder, 'link.csv'));
  for (const target of ['./t.csv', 'link.csv']) {
    expect(kindred(`outliers t.csv --out ${target}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('never writes'),
    });
  }
  expect(read('t.csv')).toBe(csv);
});

test('a write that fails says why and leaves nothing', () => {
  const before = readdirSync(folder);
  expect(kindred('outliers t.csv --out nowhere/o.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Can't write"),
  });
  expect(readdirSync(folder)).toEqual(before);
});
