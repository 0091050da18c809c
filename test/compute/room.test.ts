import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { failureFrom, OutOfMemory } from '../../src/core/errors';
import { manyRows } from '../e2e/tables';
import { testCompute } from '../helpers';

const MB = 2 ** 20;
const compute = testCompute();
const folder = mkdtempSync(join(tmpdir(), 'kindred-'));
const onLinux = test.runIf(process.platform === 'linux');
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const containWith = (spare) =>
  vi.spyOn(process, 'constrainedMemory').mockReturnValue(process.memoryUsage.rss() + spare);

function kindred(line, limit = '-c 0') {
  const command = [process.execPath, resolve('dist/cli.js'), ...line.split(' ')];
  return spawnSync('sh', ['-c', `ulimit ${limit}; exec "$@"`, 'sh', ...command], {
    cwd: folder,
    encoding: 'utf8',
    timeout: 50_000,
  });
}
const refusal = (sentence) => ({ status: 1, stdout: '', stderr: expect.stringMatching(sentence) });

test('an array that a container has no room for is refused before memory grows, and a smaller one is not', () => {
  containWith(300 * MB);
  expect(() => compute.allocate(Uint8Array, 400 * MB)).toThrow(
    /another 400 MB of memory, and \d+ MB are free/,
  );
  expect(compute.workspace.memory.buffer.byteLength).toBeLessThan(MB);
  expect(compute.allocate(Uint8Array, 40 * MB).length).toBe(40 * MB);
});

test('a checkpoint stops work once the room is used up, and only until there is some again', async () => {
  const container = containWith(0);
  await vi.waitFor(() => expect(() => compute.checkpoint()).toThrow(OutOfMemory));
  container.mockRestore();
  expect(() => compute.checkpoint()).not.toThrow();
});

test("V8's own refusals count as lack of memory, and its other errors don't", () => {
  const kindOf = (work) => {
    try {
      work();
    } catch (error) {
      return failureFrom(error).kind;
    }
  };
  const works = [() => new SharedArrayBuffer(2 ** 52), () => 'x'.repeat(2 ** 31), () => new Array(-1)];
  expect(works.map(kindOf)).toEqual(['memory', 'memory', 'fault']);
});

onLinux('under a limit on data, what fits is answered, and what does not gets a sentence', () => {
  writeFileSync(join(folder, 't.csv'), manyRows(40_000, 2));
  const lof = (neighbors) =>
    kindred(`outliers t.csv --method lof --set neighbors=${neighbors} --threads 1`, '-d 400000');
  expect(lof(5).status).toBe(0);
  expect(lof(1000)).toMatchObject(
    refusal(
      /^kindred: Local outlier factor needs about 46\d MB .* Use Isolation forest, which needs less.\n$/,
    ),
  );
});

onLinux('too little address space gets a sentence', () => {
  writeFileSync(join(folder, 'few.csv'), manyRows(20, 2));
  expect(kindred('describe few.csv', '-v 4000000')).toMatchObject(refusal(/address space/));
});

onLinux('a file is refused by its size, unread', () => {
  const withSize = (size) => {
    writeFileSync(join(folder, 'hole.csv'), '');
    truncateSync(join(folder, 'hole.csv'), size);
    return kindred('describe hole.csv', '-d 400000');
  };
  expect(withSize(3000 * MB)).toMatchObject(refusal(/^kindred: This file has 3,000 MB/));
  expect(withSize(1000 * MB)).toMatchObject(refusal(/^kindred: This needs another 1,000 MB/));
});
