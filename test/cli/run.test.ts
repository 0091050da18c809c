import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { blobs, toCsv } from '../generate';

const folder = mkdtempSync(join(tmpdir(), 'kindred-'));
afterAll(() => rmSync(folder, { recursive: true }));
cpSync('test/fixtures', folder, { recursive: true });
const kindred = (line) =>
  spawnSync(process.execPath, [resolve('dist/cli.js'), ...line.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });
const json = (line) => JSON.parse(kindred(`${line} --json`).stdout);
const read = (name) => readFileSync(join(folder, name), 'latin1');
const write = (name, text) => writeFileSync(join(folder, name), text, 'latin1');
const RELEASED = 'version-1.kindred.json';
write('t.csv', toCsv(blobs({ rows: 60 }).points));

// The fixture stands for recipes that users have saved, so it never changes. Its labels are the beaches that the rows were drawn from.
test('a full recipe of version 1 gives its labels, and finds its pairs and names', () => {
  const { labels, clusters, outliers, notices } = json(`run ${RELEASED} --out o.csv`);
  expect(labels).toEqual(JSON.parse(read('version-1.labels.json')));
  expect(clusters.map(({ name }) => name)).toEqual([undefined, undefined, 'Tall']);
  expect(outliers).toMatchObject({ method: 'knn', flaggedCount: 1 });
  expect(notices.filter(({ code }) => /pairs|names|unknown/.test(code))).toEqual([]);
  expect(read('o.csv')).toMatch(/beach;cluster;.*outlier_score;outlier/);
});

test('another table may be named, and names follow its rows', () => {
  const [title, header, ...rows] = read('version-1.csv').trim().split('\n');
  const fewer = rows.filter((row, i) => !row.endsWith('Nord') || i < 8);
  write('other.csv', [title, header, ...fewer.reverse()].join('\n'));
  expect(kindred(`run ${RELEASED} other.csv`).stdout).toMatch(/^2 Tall +5 /m);
});

test('--save-recipe keeps the settings and the pairs, and the way to the table', () => {
  mkdirSync(join(folder, 'recipes'));
  write('p.csv', 'a,b,relation\n1,4,same\n1,2,different\n');
  const { notices, ...first } = json(
    'cluster t.csv --method kmeans --k 5 --seed 3 --pairs p.csv --save-recipe recipes/r.json',
  );
  expect(JSON.parse(read('recipes/r.json'))).toMatchObject({
    table: '../t.csv',
    reading: { encoding: 'utf-8' },
  });
  expect(json('run recipes/r.json')).toMatchObject({
    ...first,
    distance: 'learned',
    notices: expect.arrayContaining(notices),
  });

  const { scores, flagged } = json('outliers t.csv --method lof --count 2 --save-recipe lof.json');
  expect(json('run lof.json').outliers).toMatchObject({ scores, flagged });
});

test.each([
  ['newer.json', '{"version": 2}', 'cluster t.csv --save-recipe newer.json', 'newer Kindred'],
  ['broken.json', '{"version": 1,', 'run broken.json', 'not valid JSON'],
  ['odd.json', '{"version": 1, "clustering": {"id": "odd"}}', 'run odd.json t.csv', '"odd" is not one of'],
  [RELEASED, undefined, `cluster t.csv --save-recipe ${RELEASED}`, 'pairs that would be lost'],
  [RELEASED, undefined, `run ${RELEASED} --out ./${RELEASED}`, 'is the recipe'],
  ['t.csv', undefined, 'cluster t.csv --save-recipe t.csv', 'never writes'],
])('%s is left as it is (%#)', (name, content, line, cause) => {
  if (content) write(name, content);
  const before = read(name);
  expect(kindred(line)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(read(name)).toBe(before);
});

test('the schema ties parameters to their method, and requires only the version', () => {
  const { required, properties } = JSON.parse(kindred('schema').stdout);
  const agnes = properties.clustering.allOf.find((rule) => rule.if.properties.id.const === 'agnes');
  expect(agnes.then.properties.parameters.properties.linkage.enum).toContain('ward');
  expect(required).toEqual(['version']);
});
