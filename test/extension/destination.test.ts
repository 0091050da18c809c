import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { chooseTarget, deliver } from '../../src/extension/export/destination';

/** A virtual file system in memory, behind as much of VS Code's interface as saving uses. */
const { disk, uri } = vi.hoisted(() => {
  const uri = (path, scheme = 'memory') => ({
    scheme,
    path,
    fsPath: path,
    query: '',
    with: (change) => uri(change.path, scheme),
    toString: () => `${scheme}:${path}`,
  });
  return { uri, disk: { files: new Map(), room: 0, chosen: undefined, roots: [] } };
});

vi.mock('vscode', () => ({
  FileType: { Directory: 2 },
  Uri: {
    file: (path) => uri(path, 'file'),
    joinPath: (base, name) => base.with({ path: posix.join(base.path, name) }),
  },
  l10n: { t: (text) => text },
  window: { showSaveDialog: async ({ defaultUri }) => disk.chosen ?? defaultUri },
  workspace: {
    get workspaceFolders() {
      return disk.roots.map((uri) => ({ uri }));
    },
    getWorkspaceFolder: ({ scheme }) =>
      disk.roots.map((uri) => ({ uri })).find(({ uri }) => uri.scheme === scheme),
    fs: {
      isWritableFileSystem: (scheme) => scheme !== 'zip',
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
  Object.assign(disk, { room: 100, chosen: undefined, roots: [] });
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

const fromGit = { ...uri('/old/t.csv', 'git'), query: 'HEAD' };

test('an earlier version from Git is not exported onto its file', async () => {
  disk.chosen = uri('/old/t.csv', 'file');
  await expect(chooseTarget(fromGit, '-results.csv')).rejects.toThrow('never writes');
});

test('the place offered is beside the table if that can be written, or else in the workspace or at home', async () => {
  const offered = async (table) => (await chooseTarget(table, '-r.csv')).toString();
  expect(await offered(uri('t', 'untitled'))).toBe(`file:${homedir()}/t-r.csv`);
  disk.roots = [uri('/packed', 'zip'), { ...uri('/work'), query: 'server' }];
  for (const table of [uri('t', 'untitled'), uri('/packed/t.csv', 'zip'), fromGit])
    expect(await offered(table)).toBe('memory:/work/t-r.csv');
  expect(await offered({ ...uri('/work/a/t.csv'), query: 'server' })).toBe('memory:/work/a/t-r.csv');
});
