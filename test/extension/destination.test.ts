import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { chooseTarget, deliver } from '../../src/extension/export/destination';

/** A virtual file system in memory, behind as much of VS Code's interface as saving uses. */
const { disk, uri } = vi.hoisted(() => {
  const uri = (path, scheme = 'memory') => ({
    scheme,
    path,
    fsPath: path,
    with: (change) => uri(change.path, scheme),
    toString: () => `${scheme}:${path}`,
  });
  return { uri, disk: { files: new Map(), room: 0, chosen: undefined } };
});

vi.mock('vscode', () => ({
  FileType: { Directory: 2 },
  Uri: { file: (path) => uri(path, 'file'), joinPath: (base) => base },
  l10n: { t: (text) => text },
  window: { showSaveDialog: async () => disk.chosen },
  workspace: {
    fs: {
      stat: async ({ path }) => disk.files.get(path) ?? Promise.reject(new Error('not found')),
      delete: async ({ path }) => disk.files.delete(path),
      async copy(from, to) {
        const text = readFileSync(from.fsPath, 'utf8');
        disk.files.set(to.path, { text: text.slice(0, disk.room) });
        if (text.length > disk.room) throw new Error('no space left');
      },
      rename: async (from, to) => disk.files.set(to.path, disk.files.get(from.path)).delete(from.path),
    },
  },
}));

const table = { text: 'x', size: 1, mtime: 5, ctime: 3 };
const writeNew = (path) => (writeFileSync(path, 'newer'), path);

beforeEach(() => {
  disk.files = new Map(
    Object.entries({
      '/t.csv': table,
      '/link/t.csv': table,
      '/o.csv': { text: 'earlier' },
      '/link': { type: 2 },
    }),
  );
  disk.room = 100;
});

test('replaces a file on a virtual file system, and leaves nothing on either side', async () => {
  const local = await deliver(uri('/o.csv'), writeNew);
  expect([disk.files.get('/o.csv'), disk.files.size, existsSync(local)]).toEqual([
    { text: 'newer' },
    4,
    false,
  ]);
});

test('when it is full, the earlier file stays and no half file does', async () => {
  disk.room = 2;
  await expect(deliver(uri('/o.csv'), writeNew)).rejects.toThrow("Can't write o.csv: no space left.");
  expect([disk.files.get('/o.csv'), disk.files.size]).toEqual([{ text: 'earlier' }, 4]);
});

test('a folder is not replaced', async () => {
  await expect(deliver(uri('/link'), writeNew)).rejects.toThrow('it is a folder');
});

test('the table is refused in other letters and through a link, and another file is not', async () => {
  const choose = (path) => ((disk.chosen = uri(path)), chooseTarget(uri('/t.csv'), '-results.csv'));
  for (const path of ['/t.csv', '/T.CSV', '/link/t.csv'])
    await expect(choose(path)).rejects.toThrow('never writes');
  for (const path of ['/o.csv', '/new.csv']) expect((await choose(path)).path).toBe(path);
});
