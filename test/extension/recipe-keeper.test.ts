import { expect, test } from 'vitest';
import { defaultRecipe } from '../../src/analysis/recipe/recipe';
import { RecipeKeeper } from '../../src/extension/recipe/keeper';
import { moveRecipes, RecipeStore } from '../../src/extension/recipe/store';

const FILE = 't.csv.kindred.json';
const BACKUP = 't.csv.backup-1.kindred.json';
const seeded = (seed) => ({ ...defaultRecipe(), seed });
const onDisk = (seed) => JSON.stringify({ version: 1, seed });

function workspace(files = {}, kept = {}) {
  const memento = {
    keys: () => Object.keys(kept),
    get: (key) => kept[key],
    update: async (key, value) => void (kept[key] = value),
  };
  const folder = {
    read: async (name) => (name in files ? Buffer.from(files[name]) : undefined),
    write: async (name, bytes) => void (files[name] = Buffer.from(bytes).toString()),
  };
  async function open(uri = 'file:///a/t.csv') {
    const store = new RecipeStore(memento, uri);
    const keeper = new RecipeKeeper({
      table: 't.csv',
      store,
      folder,
      starting: defaultRecipe(),
      onAdopt() {},
    });
    await keeper.refresh();
    return keeper;
  }
  return { files, kept, memento, open };
}

test('saving states the table and the encoding, and later changes win over the file', async () => {
  const { files, open } = workspace();
  const keeper = await open();
  await keeper.keep(seeded(2));
  await keeper.save('gbk');
  expect(JSON.parse(files[FILE])).toMatchObject({
    version: 1,
    table: 't.csv',
    reading: { encoding: 'gbk' },
    seed: 2,
  });
  expect(keeper.standing.state).toBe('saved');
  await keeper.keep(seeded(3));
  expect(await open()).toMatchObject({ recipe: { seed: 3 }, standing: { state: 'changed' } });
});

test('a saved recipe is used, and followed while nothing was changed here', async () => {
  const { files, open } = workspace({ [FILE]: onDisk(2) });
  const keeper = await open();
  expect(keeper.recipe.seed).toBe(2);
  await keeper.save('utf-8');
  files[FILE] = onDisk(3);
  await keeper.refresh();
  expect(keeper).toMatchObject({ recipe: { seed: 3 }, standing: { state: 'saved' } });
  delete files[FILE];
  expect(await open()).toMatchObject({ recipe: { seed: 3 }, standing: { state: 'none' } });
});

test.each([
  ['the file', (keeper) => keeper.useSaved(), 4, 3],
  ['the panel', (keeper) => keeper.save('utf-8', true), 3, 4],
])('when both changed and %s is chosen, the other is a backup', async (_, choose, chosen, other) => {
  const { files, open } = workspace({ [FILE]: onDisk(2), [BACKUP]: 'older' });
  const keeper = await open();
  await keeper.keep(seeded(3));
  files[FILE] = onDisk(4);
  await expect(keeper.save('utf-8')).rejects.toThrow('has changes');
  expect(await open()).toMatchObject({ recipe: { seed: 3 }, standing: { state: 'conflict' } });

  const backup = await choose(keeper);
  expect([files[FILE], files[backup]].map((json) => JSON.parse(json).seed)).toEqual([chosen, other]);
  expect(files[BACKUP]).toBe('older');
  expect(await open()).toMatchObject({ recipe: { seed: chosen }, standing: { state: 'saved' } });
});

test.each(['<<<<<<< HEAD', '{"version": 2}', '{"version": 1, "later": true}'])(
  'a file holding %s is never overwritten',
  async (content) => {
    const { files, open } = workspace({ [FILE]: content });
    const keeper = await open();
    expect(keeper.standing.fileProblem).toContain(FILE);
    await expect(keeper.save('utf-8', true)).rejects.toThrow("can't be used");
    expect(files).toEqual({ [FILE]: content });
  },
);

test('a kept recipe from a newer version stays, and changes are kept beside it', async () => {
  const { kept, open } = workspace({}, { 'recipe:file:///a/t.csv': { version: 2 } });
  await (await open()).keep(seeded(5));
  expect(kept['recipe:file:///a/t.csv']).toEqual({ version: 2 });
  expect(await open()).toMatchObject({
    recipe: { seed: 5 },
    standing: { storeProblem: expect.stringContaining('newer') },
  });
});

test('kept recipes follow a renamed folder, and its namesakes stay', async () => {
  const { memento, open } = workspace(
    {},
    { 'recipe:file:///a/t.csv': seeded(2), 'recipe:file:///ab/t.csv': seeded(3) },
  );
  await moveRecipes({ workspaceState: memento }, 'file:///a', 'file:///c');
  const seeds = ['a', 'ab', 'c'].map(async (folder) => (await open(`file:///${folder}/t.csv`)).recipe.seed);
  expect(await Promise.all(seeds)).toEqual([1, 3, 2]);
});
