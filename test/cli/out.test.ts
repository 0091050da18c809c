import { spawnSync } from 'node:child_process';
import {
  linkSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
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
  symlinkSync(folder, join(folder, 'here'));
  for (const target of ['./t.csv', 'link.csv', 'here/t.csv']) {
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

test('running out of room halfway leaves the earlier file as it was', () => {
  writeFileSync(join(folder, 'long.csv'), `x\n${Array.from({ length: 200 }, (_, i) => i * i).join('\n')}`);
  writeFileSync(join(folder, 'kept.csv'), 'earlier');
  const before = readdirSync(folder);
  const line = [process.execPath, resolve('dist/cli.js'), 'distance', 'long.csv', '--out', 'kept.csv'];
  const run = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...line], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("Can't write kept.csv") });
  expect([read('kept.csv'), readdirSync(folder)]).toEqual(['earlier', before]);
});

test('a file that is replaced keeps its mode, and a link to it stays a link', () => {
  writeFileSync(join(folder, 'private.csv'), 'earlier', { mode: 0o600 });
  symlinkSync('private.csv', join(folder, 'latest.csv'));
  kindred('outliers t.csv --out latest.csv');
  expect(read('private.csv')).toMatch(/^size,outlier_score/);
  expect(statSync(join(folder, 'private.csv')).mode & 0o777).toBe(0o600);
  expect(lstatSync(join(folder, 'latest.csv')).isSymbolicLink()).toBe(true);
});

test("distance --out writes the square in the table's dialect, under inert names", () => {
  writeFileSync(join(folder, 'd.csv'), 'who;x;y\r\n=a;0,5;0\r\nb;2,0;2\r\nc;;7\r\nd;3,5;4\r\n');
  const line = 'distance d.csv --name who --distance euclidean --scale none --gaps drop --out m.csv';
  kindred(line);
  expect(read('m.csv').split('\r\n')).toEqual([
    `who;"'=a";b;c;d`,
    `"'=a";0;2,5;;5`,
    'b;2,5;0;;2,5',
    'c;;;;',
    'd;5;2,5;;0',
    '',
  ]);
  kindred(`${line} --rows 4,2,2`);
  expect(read('m.csv')).toBe('row;4;2;2\r\n4;0;2,5;2,5\r\n2;2,5;0;0\r\n2;2,5;0;0\r\n');
});

test('distance --out refuses more rows than its limit', () => {
  writeFileSync(join(folder, 'big.csv'), `x\n${Array.from({ length: 5001 }, (_, i) => i % 97).join('\n')}`);
  expect(kindred('distance big.csv --out never.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('5,000'),
  });
  expect(readdirSync(folder)).not.toContain('never.csv');
});
