import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseRecipe } from '../../../src/analysis/recipe/recipe';
import { AnalysisClient } from '../../../src/analysis/threads/client';
import { InputError } from '../../../src/core/errors';
import { manyRows } from '../../e2e/tables';
import { assets } from '../../helpers';

const cancelled = { failure: { kind: 'cancelled' } };
const withK = (k) => ({ recipe: parseRecipe({ version: 1, clustering: { parameters: { k } } }) });
const slow = { recipe: parseRecipe({ version: 1, outliers: { id: 'lof' } }) };
const tile = { top: 0, left: 0, step: 1, cells: 8 };

function open(rowCount, options = {}) {
  const stages = [];
  const client = new AnalysisClient({
    assets: resolve(assets),
    readBytes: async () => new TextEncoder().encode(manyRows(rowCount, 16)),
    onProgress: ({ title }) => stages.push(title),
    ...options,
  });
  onTestFinished(() => client.close());
  const ask = (kind, params) => client.ask({ kind, params });
  const reached = (stage) => vi.waitUntil(() => stages.includes(stage), { timeout: 50_000, interval: 5 });
  return { client, ask, reached };
}

test('the bytes are given to the engine, not copied', async () => {
  const bytes = new TextEncoder().encode(manyRows(200, 4));
  const { ask } = open(0, { readBytes: async () => bytes });
  expect((await ask('space', withK(2))).value.rowCount).toBe(200);
  expect(bytes.byteLength).toBe(0);
});

test('a path is read by the engine, which says so if the file has gone', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'kindred-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 't.csv');
  const { ask } = open(0, { readBytes: async () => path });
  expect((await ask('space', withK(2))).failure).toMatchObject({ kind: 'input', code: 'file' });
  writeFileSync(path, manyRows(50, 4));
  expect((await ask('space', withK(2))).value.rowCount).toBe(50);
});

test('of several recipes in a row, only the newest is worked out, and all are answered', async () => {
  const { ask } = open(200);
  const [first, second, third] = await Promise.all([2, 3, 4].map((k) => ask('clustering', withK(k))));
  expect([first, second]).toEqual([cancelled, cancelled]);
  expect(third.value.k).toBe(4);
});

test('requests with the same recipe leave each other alone', async () => {
  const { ask } = open(200);
  const outcomes = await Promise.all(['table', 'clustering', 'map'].map((kind) => ask(kind, withK(3))));
  expect(outcomes.map(({ failure }) => failure)).toEqual([undefined, undefined, undefined]);
});

test('tiles come during a fit, Cancel ends it, and the engine goes on afterwards', async () => {
  const { client, ask, reached } = open(100_000);
  const matrixId = (await ask('matrix', withK(4))).value.id;
  const fit = ask('outliers', slow);
  await reached('Scoring outliers');
  const shades = (await ask('tile', { matrixId, tile })).value;
  expect([shades[0], shades[9], shades[1] > 0]).toEqual([0, 0, true]);
  client.cancel();
  expect(await fit).toEqual(cancelled);
  expect((await ask('clustering', withK(4))).value.k).toBe(4);
});

test('rows come during a fit, with the clusters that are known, also from rebuilt threads', async () => {
  const { client, ask, reached } = open(30_000);
  const span = { start: 0, end: 2 };
  const firstRow = async () =>
    (await ask('rowPage', { query: { filter: {} }, positions: span, fields: span })).value.rows[0];
  await ask('table', withK(4));
  expect((await firstRow()).cluster).toBeUndefined();
  await ask('clustering', withK(4));
  const fit = ask('outliers', { recipe: { ...withK(4).recipe, outliers: slow.recipe.outliers } });
  await reached('Scoring outliers');
  const during = await firstRow();
  expect([during.cluster > 0, during.score]).toEqual([true, undefined]);
  await client.close();
  expect(await fit).toEqual(cancelled);
  expect(await firstRow()).toEqual(during);
});

test('a tile of a replaced matrix is refused', async () => {
  const { ask } = open(200);
  const matrixId = (await ask('matrix', withK(2))).value.id;
  await ask('matrix', withK(3));
  expect((await ask('tile', { matrixId, tile })).failure.code).toBe('outdated');
});

test("a file that can't be read is reported, and tried again by the next request", async () => {
  const readBytes = vi.fn(async () => new TextEncoder().encode(manyRows(50, 4)));
  readBytes.mockRejectedValueOnce(new InputError('file', 'It is gone.'));
  const { ask } = open(0, { readBytes });
  expect(await ask('space', withK(2))).toEqual({
    failure: { kind: 'input', code: 'file', message: 'It is gone.' },
  });
  expect((await ask('space', withK(2))).value.rowCount).toBe(50);
});

test('a thread that dies is reported, and rebuilt from the recipe', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'kindred-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(assets, folder, { recursive: true });
  const script = join(folder, 'engine-thread.js');
  const crash = `require('worker_threads').parentPort.on('message', ({ kind }) => kind === 'map' && process.exit(9));`;
  writeFileSync(script, `${crash}\n${readFileSync(script, 'utf8')}`);

  const { ask } = open(200, { assets: folder });
  await ask('matrix', withK(2));
  const matrixId = (await ask('matrix', withK(3))).value.id;
  const before = await ask('tile', { matrixId, tile });
  const fault = { failure: { kind: 'fault', message: expect.stringContaining('exit code 9') } };
  expect(await Promise.all([ask('map', withK(3)), ask('outliers', withK(3))])).toEqual([fault, fault]);
  expect(before.value).toHaveLength(64);
  expect(await ask('tile', { matrixId, tile })).toEqual(before);
});

test('closing answers what is under way', async () => {
  const { client, ask } = open(200);
  const outcome = ask('clustering', withK(2));
  await client.close();
  expect(await outcome).toEqual(cancelled);
});

test('a question interrupts a fit, and goes ahead of what waits', async () => {
  const { ask, reached } = open(100_000);
  const fit = ask('outliers', slow);
  await reached('Scoring outliers');
  const waiting = ask('table', slow);
  const question = ask('question', { ...slow, skipped: [] });
  expect((await Promise.race([waiting, question])).value.rows).toHaveLength(2);
  expect(await fit).toEqual(cancelled);
  expect((await waiting).failure).toBeUndefined();
});
