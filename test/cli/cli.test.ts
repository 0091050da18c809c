import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { blobs, toCsv } from '../generate';

const folder = mkdtempSync(join(tmpdir(), 'kindred-'));
afterAll(() => rmSync(folder, { recursive: true }));

function kindred(line, content = groups) {
  writeFileSync(join(folder, 't.csv'), content);
  return spawnSync(process.execPath, [resolve('dist/cli.js'), ...line.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });
}
const json = (line, content) => JSON.parse(kindred(`${line} --json`, content).stdout);

const { points, labels } = blobs({ rows: 90 });
const rows = points.map((point, row) => [...point, ['ash', 'elm', 'oak'][labels[row]]]);
rows[20] = ['', '', 'ash'];
const groups = toCsv(rows, ['height', 'width', 'tree']);

test('describe lists every column', () => {
  const { rows: count, columns, notices } = json('describe t.csv --label tree');
  expect([count, notices]).toEqual([90, []]);
  expect(columns).toMatchObject([
    { name: 'height', type: 'numeric', role: 'feature', missing: 1, distinct: 89 },
    { name: 'width', type: 'numeric' },
    { name: 'tree', type: 'nominal', role: 'label', distinct: 3 },
  ]);
});

test('cluster labels each row from 1, largest cluster first, and null where there is nothing to go on', () => {
  const answer = json('cluster t.csv --label tree');
  expect(answer).toMatchObject({ k: 3, structure: 'clear', agreement: { ari: 1, nmi: 1, purity: 1, f1: 1 } });
  expect(answer.labels[20]).toBeNull();
  const sizes = [1, 2, 3].map((cluster) => answer.labels.filter((label) => label === cluster).length);
  expect(answer.clusters.map(({ size }) => size)).toEqual(sizes.toSorted((a, b) => b - a));
});

test('outliers names the row and the column', () => {
  const planted = toCsv(rows.with(40, [rows[40][0], 60, 'ash']), ['height', 'width', 'tree']);
  const { scores, flagged, top } = json('outliers t.csv --label tree --count 1', planted);
  expect([scores.length, scores[20], flagged, top.length]).toEqual([90, null, [41], 10]);
  expect(top[0]).toMatchObject({ row: 41, score: scores[40] });
  expect(top[0].reasons[0]).toMatchObject({ column: 'width', value: 60 });
});

test('distance and similar count rows from 1', () => {
  const csv = 'a,b\n0,0\n3,4\n30,40\n0,1';
  const options = '--scale none --distance minkowski --set q=1';
  expect(json(`distance t.csv --rows 2,1 ${options}`, csv)).toMatchObject({
    distance: 'minkowski',
    matrix: [
      [0, 7],
      [7, 0],
    ],
  });
  expect(json(`similar t.csv --row 1 --count 2 ${options}`, csv).neighbors).toMatchObject([
    { row: 4, distance: 1 },
    { row: 2, distance: 7 },
  ]);
});

test('learn refuses a parameter that nothing takes', () => {
  writeFileSync(join(folder, 'p.csv'), '1,4,same\n1,2,different\n');
  expect(kindred('learn t.csv --pairs p.csv --set trees=3')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no parameter "trees"'),
  });
});

test('methods lists the ids and their parameters', () => {
  const { clustering, outliers, distances } = json('methods');
  expect(clustering.find(({ id }) => id === 'kmeans').parameters).toHaveProperty('restarts');
  expect([clustering, outliers, distances].map(([first]) => first.id)).toEqual(['auto', 'auto', 'auto']);
});

test('the summary is readable, and timings go to standard error', () => {
  const { stdout, stderr } = kindred('cluster t.csv --label tree --timings');
  expect(stdout).toMatch(/^3 clear clusters in 89 rows\./);
  expect(Object.keys(JSON.parse(stderr))).toEqual(['read', 'prepare', 'fit', 'assess', 'write']);
});

test('cell text cannot steer the terminal', () => {
  const { stdout } = kindred('describe t.csv', 'x,\x1b[31mcolour\n1.5,red\n2.5,blue\n4.5,red');
  expect(stdout).toContain('[31mcolour');
  expect(stdout).not.toContain('\x1b');
});

test.each([
  ['an empty file', 'cluster t.csv', '', 1, /empty/],
  ['a header alone', 'cluster t.csv', 'a,b\n', 1, /header|no rows/],
  ['binary bytes', 'cluster t.csv', Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0x9c, 0xff, 0, 1]), 1, /text/],
  ['a table of constants', 'outliers t.csv', 'a,b\n1,x\n1,x\n1,x', 1, /No column can tell rows apart/],
  ['k above the rows', 'cluster t.csv --k 500', groups, 1, /500 clusters need/],
  ['a missing file', 'describe nowhere.csv', '', 1, /nowhere.csv: no such file/],
  ['a misspelt column', 'cluster t.csv --label trea', groups, 1, /no column "trea"/],
  ['a row that is not there', 'similar t.csv --row 91', groups, 1, /no row 91/],
  ['an unknown method', 'cluster t.csv --method magic', groups, 2, /"magic" is not one of/],
  ['an unknown parameter', 'outliers t.csv --method lof --set trees=3', groups, 2, /no parameter "trees"/],
  ['a wrong number', 'cluster t.csv --k two', groups, 2, /must be a number/],
  ['cells that spaces separate', 'cluster t.csv', groups.replaceAll(',', ' '), 1, /spaces seem to separate/],
  ['a share out of range', 'cluster t.csv --pca 2', groups, 2, /--pca.*at most 1/],
  ['too many bins', 'cluster t.csv --bins x1=5000', groups, 2, /--bins.*from 2 to 1000/],
])('%s gets one line', (_, line, content, status, message) => {
  const result = kindred(line, content);
  expect([result.status, result.stdout, result.stderr.trim().split('\n').length]).toEqual([status, '', 1]);
  expect(result.stderr).toMatch(message);
});

test('the summary names a column that was left out unasked', () => {
  const table = groups.trim().replace(/$/gm, ',same').replace(',same', ',site');
  expect(kindred('cluster t.csv', table).stdout).toMatch(/^Note: Not compared: site \(/m);
  expect(kindred('cluster t.csv --ignore site', table).stdout).not.toContain('Not compared');
});
