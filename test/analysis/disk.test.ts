import { afterEach, expect, test, vi } from 'vitest';

/** The module, on a disk that behaves as told. */
async function diskWith(fs, platform = 'win32') {
  vi.resetModules();
  vi.doMock('node:fs', () => fs);
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  return import('../../src/analysis/export/disk');
}

const failing = (code, times) => ({
  renameSync: vi.fn(() => {
    if (times-- > 0) throw Object.assign(new Error(code), { code });
  }),
});

afterEach(() => {
  vi.doUnmock('node:fs');
  vi.restoreAllMocks();
  vi.resetModules();
});

test('on Windows, a rename outlasts a virus scanner but not an open spreadsheet', async () => {
  const scanned = failing('EPERM', 2);
  (await diskWith(scanned)).renameOver('a', 'b');
  expect(scanned.renameSync).toHaveBeenCalledTimes(3);
  const { renameOver } = await diskWith(failing('EBUSY', Infinity));
  expect(() => renameOver('a', 'b')).toThrow('EBUSY');
});

test.each([
  ['ENOSPC', 'win32'],
  ['EPERM', 'linux'],
])('%s on %s is not tried again', async (code, platform) => {
  const { renameOver } = await diskWith(failing(code, 1), platform);
  expect(() => renameOver('a', 'b')).toThrow(code);
});

test('on a drive that numbers no files, the table is still told from an earlier export', async () => {
  const statSync = (path) => ({ dev: 7n, ino: 0n, size: 9n, mtimeNs: /^t/i.test(path) ? 1n : 2n });
  const { isSameFile } = await diskWith({ statSync });
  expect([isSameFile('t.csv', 'T.CSV'), isSameFile('t.csv', 'out.csv')]).toEqual([true, false]);
});
