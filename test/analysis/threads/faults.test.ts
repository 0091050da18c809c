import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import threads from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseRecipe } from '../../../src/analysis/recipe/recipe';
import { AnalysisClient } from '../../../src/analysis/threads/client';
import { seededRandom } from '../../../src/core/random';
import { manyRows } from '../../e2e/tables';
import { assets } from '../../helpers';

const cancelled = { failure: { kind: 'cancelled' } };
const withK = (k, rest = {}) => ({
  recipe: parseRecipe({ version: 1, clustering: { id: 'kmeans', parameters: { k } }, ...rest }),
});
const slow = withK(4, { outliers: { id: 'lof' } });
const firstRows = { query: { filter: {} }, positions: { start: 0, end: 2 }, fields: { start: 0, end: 2 } };

const EXHAUST_HEAP = 'for (const all = []; ; ) all.push(new Array(1000).fill(0.5))';
const NO_ROOM = 'process.constrainedMemory = () => 1; performance.now = () => Infinity';
const SMALL_HEAPS = `(${useSmallHeaps})(require('worker_threads'), () => {});`;
/** A pool thread does this in place of its first report. */
const inBlock = (code) => `require('worker_threads').workerData.port.postMessage = () => { ${code} };`;
const onRequest = (kind, code) =>
  `require('worker_threads').parentPort.on('message', ({ kind }) => { if (kind === '${kind}') { ${code} } });`;

/** Gives the threads that are started from now on a heap that is quick to fill. Returns what undoes it. */
function useSmallHeaps(threads, publish) {
  const { Worker } = threads;
  const use = (type) => void ((threads.Worker = type), publish());
  use(
    class extends Worker {
      constructor(script, options) {
        super(script, { ...options, resourceLimits: { maxOldGenerationSizeMb: 48 } });
      }
    },
  );
  return () => use(Worker);
}

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kindred-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A copy of the built scripts, some with code put in front. */
function spoiled(preludes: Record<string, string>) {
  const folder = temporaryFolder();
  const mend = () => cpSync(assets, folder, { recursive: true });
  mend();
  for (const [name, code] of Object.entries(preludes)) {
    const script = join(folder, `${name}.js`);
    writeFileSync(script, `${code}\n${readFileSync(script, 'utf8').replace(/^#!.*/, '')}`);
  }
  return { folder, mend };
}

function open(rowCount, options = {}) {
  const stages = [];
  const text = manyRows(rowCount, 16);
  const readBytes = vi.fn(async () => new TextEncoder().encode(text));
  const client = new AnalysisClient({
    assets: resolve(assets),
    readBytes,
    onProgress: ({ title }) => stages.push(title),
    threads: () => 2,
    ...options,
  });
  onTestFinished(() => client.close());
  const ask = (kind, params) => client.ask({ kind, params });
  const reached = (stage) => vi.waitUntil(() => stages.includes(stage), { timeout: 50_000, interval: 5 });
  return { client, ask, reached, readBytes };
}

test('a pool thread that fills its heap is reported, and the next request starts afresh', async () => {
  const { folder, mend } = spoiled({ 'engine-thread': SMALL_HEAPS, 'pool-thread': inBlock(EXHAUST_HEAP) });
  const { ask, readBytes } = open(30_000, { assets: folder });
  expect((await ask('outliers', slow)).failure).toEqual({
    kind: 'memory',
    message: expect.stringContaining('A thread stopped'),
  });
  mend();
  expect((await ask('clustering', slow)).value.k).toBe(4);
  expect(readBytes).toHaveBeenCalledTimes(2);
});

test('on the command line it gets one sentence', () => {
  const { folder } = spoiled({ cli: SMALL_HEAPS, 'pool-thread': inBlock(EXHAUST_HEAP) });
  writeFileSync(join(folder, 't.csv'), manyRows(30_000, 16));
  const line = 'cli.js outliers t.csv --method lof --threads 2'.split(' ');
  expect(spawnSync(process.execPath, line, { cwd: folder, encoding: 'utf8', timeout: 50_000 })).toMatchObject(
    {
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^kindred: A thread stopped.*\n$/),
    },
  );
});

test('a pool thread that is slow, or never starts, changes no answer', async () => {
  const stall = `{
    const { port } = require('worker_threads').workerData;
    port.postMessage = (report) => {
      delete port.postMessage;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
      port.postMessage(report);
    };
  }`;
  const answerWith = (code) =>
    open(12_000, { assets: spoiled({ 'pool-thread': code }).folder }).ask('outliers', slow);
  const [stalled, absent] = await Promise.all([stall, 'throw new Error("No start.");'].map(answerWith));
  expect(stalled.value.top.length).toBeGreaterThan(0);
  expect(absent).toEqual(stalled);
});

test.each([
  ['engine', 'fills its heap', EXHAUST_HEAP, 'memory', /ran out of memory/],
  ['engine', 'finds no room', NO_ROOM, 'memory', /ran out of memory/],
  ['viewer', 'fills its heap', EXHAUST_HEAP, 'memory', /ran out of memory/],
  ['viewer', 'exits', 'process.exit(7)', 'fault', /stopped unexpectedly \(exit code 7\)/],
])('when the %s %s, that is reported, and new threads have the rows', async (thread, _, code, kind, text) => {
  const [request, params] = thread === 'engine' ? ['map', slow] : ['rowsAt', firstRows];
  onTestFinished(useSmallHeaps(threads, syncBuiltinESMExports));
  const { ask, readBytes } = open(200, {
    assets: spoiled({ [`${thread}-thread`]: onRequest(request, code) }).folder,
  });
  await Promise.all([ask('table', slow), ask('clustering', slow)]);
  const before = await ask('rowPage', firstRows);
  expect(before.value.rows[0].cluster).toBeGreaterThan(0);
  expect((await ask(request, params)).failure).toEqual({ kind, message: expect.stringMatching(text) });
  expect(await ask('rowPage', firstRows)).toEqual(before);
  expect(readBytes).toHaveBeenCalledTimes(2);
});

test("an engine that can't reserve its memory says so", async () => {
  const { folder } = spoiled({ 'engine-thread': 'WebAssembly.Memory = undefined;' });
  expect((await open(20, { assets: folder }).ask('table', slow)).failure).toEqual({
    kind: 'memory',
    message: expect.stringMatching(/^Kindred can't reserve/),
  });
});

test('settings that change faster than results come get only their own answers, and the last gets one', async () => {
  const random = seededRandom(1);
  const { ask } = open(1000);
  const scaled = (i) => withK(2 + (i % 5), { preparation: { scale: i % 3 ? 'auto' : 'none' }, seed: i });
  await ask('table', scaled(0));
  const asked = [];
  for (let i = 0; i < 40; i++) {
    await sleep(30 * random() ** 2);
    asked.push(ask('clustering', scaled(i)));
    void ask('outliers', scaled(i));
  }
  const outcomes = await Promise.all(asked);
  expect(outcomes).toContainEqual(cancelled);
  outcomes.forEach(({ value, failure }, i) =>
    expect(failure?.kind ?? value.k).toBeOneOf(['cancelled', 2 + (i % 5)]),
  );
  expect(outcomes[39]).toEqual(await open(1000).ask('clustering', scaled(39)));
});

test("a name's rows are found at once, though a fit is running", async () => {
  const { ask, reached } = open(30_000);
  await ask('clustering', slow);
  const fit = ask('outliers', slow);
  await reached('Scoring outliers');
  expect((await ask('anchors', { ...slow, cluster: 1 })).value).toMatchObject({ size: 7500, total: 30_000 });
  expect(await fit).toEqual(cancelled);
});

test('but an export is left to finish', async () => {
  const { ask } = open(200);
  const output = { path: join(temporaryFolder(), 'out.csv'), heading: {} };
  const written = ask('export', { ...slow, content: { kind: 'results' }, output });
  await ask('anchors', { ...slow, cluster: 1 });
  expect(await written).toEqual({ value: [] });
});

test.runIf(process.platform === 'linux')(
  'closing ten tables gives back their threads and memory',
  async () => {
    const threadCount = () => readdirSync('/proc/self/task').length;
    // Each table reserves more than 4 GB of addresses, until the last of its threads lets go.
    const reservedGigabytes = () =>
      /VmSize:\s+(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1] / 2 ** 20;
    // What earlier tests dropped must not go in the middle of this one.
    setFlagsFromString('--expose-gc');
    runInNewContext('gc()');
    const [running, reserved] = [threadCount(), reservedGigabytes()];
    const tables = Array.from({ length: 10 }, (_, i) => open(i === 0 ? 30_000 : 50));
    await Promise.all(tables.map(({ ask }) => ask('table', slow)));
    // One is closed while its pool is at work.
    const fit = tables[0].ask('outliers', slow);
    await tables[0].reached('Scoring outliers');
    await vi.waitUntil(() => threadCount() > running + 20, 20_000);
    expect(reservedGigabytes()).toBeGreaterThan(reserved + 30);

    await Promise.all(tables.map(({ client }) => client.close()));
    expect(await fit).toEqual(cancelled);
    await vi.waitFor(() => expect(threadCount()).toBeLessThanOrEqual(running));
    expect(reservedGigabytes()).toBeLessThan(reserved + 4);
  },
);
