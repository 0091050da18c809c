import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { blobs, toCsv } from '../generate';

const folder = mkdtempSync(join(tmpdir(), 'kindred-'));
afterAll(() => rmSync(folder, { recursive: true }));

const groups = toCsv(blobs({ rows: 90 }).points, ['height', 'width']);
const line = 'x\nNA\n0.5\n1\n3\n20\n21\n';

function kindred(words, content = groups) {
  writeFileSync(join(folder, 't.csv'), content);
  return execFileSync(process.execPath, [resolve('dist/cli.js'), ...words.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });
}

test("cluster prints Auto's reason, its runners-up and each rule", () => {
  const text = kindred('cluster t.csv');
  expect(text).toMatch(/^3 round groups have the best support/m);
  expect(text).toMatch(/^Runners-up: .*--k \d/m);
  expect(text).toMatch(/100% +100% +height ≥ \d+$/m);
});

test('clusters cut from one cloud are called segments', () => {
  const cloud = toCsv(blobs({ rows: 200, groups: 1 }).points);
  expect(kindred('cluster t.csv --k 3', cloud)).toMatch(
    /^No clear clusters in 200 rows\. These 3 are segments/,
  );
});

test('typical rows and the rows of a plot count from 1, past a row that was left out', () => {
  const { clusters, plot } = JSON.parse(kindred('cluster t.csv --method agnes --k 2 --json', line));
  expect(clusters[0].typical.row).toBe(3);
  expect(plot.leaves.map(({ row }) => row).sort()).toEqual([2, 3, 4, 5, 6]);
});

test('--out adds the clusters', () => {
  kindred('cluster t.csv --method kmeans --k 2 --out o.csv', line);
  expect(readFileSync(join(folder, 'o.csv'), 'utf8').trim().split(/\s+/)).toEqual([
    'x,cluster',
    'NA,',
    '0.5,1',
    '1,1',
    '3,1',
    '20,2',
    '21,2',
  ]);
});

test('flags add the criteria, stability and the sweep', () => {
  const plain = JSON.parse(kindred('cluster t.csv --method kmeans --json'));
  expect(Object.keys(plain.quality)).toEqual(['silhouette', 'calinskiHarabasz', 'daviesBouldin']);
  const full = JSON.parse(kindred('cluster t.csv --method kmeans --criteria --stability --sweep --json'));
  expect(full).toMatchObject({ ...plain, stability: { resampled: 1 }, sweep: { method: 'kmeans' } });
  expect(full.quality.dbcv).toBeGreaterThan(0.5);
  expect(full.between.minimum).toHaveLength(3);
  expect(kindred('cluster t.csv --criteria --stability --sweep')).toMatch(
    /DBCV[^]*1 and 2[^]*resampled rows[^]*Best k +3 +3/,
  );
});

test('compare gives the same bytes each time', () => {
  const first = kindred('compare t.csv --k 4 --json');
  expect(kindred('compare t.csv --k 4 --json --threads 1')).toBe(first);
  expect(JSON.parse(first).results).toContainEqual(expect.objectContaining({ method: 'kmeans', k: 4 }));
  expect(kindred('compare t.csv')).toMatch(/^kmeans +3 +0 +0\.\d\d/m);
});
