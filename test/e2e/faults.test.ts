import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from './fixtures';
import { csv, manyRows, nearAndFar } from './tables';

const TEN = Array.from({ length: 10 }, (_, i) => `table-${i}.csv`);

/** Its threads, and the addresses that it has reserved: more than 4 GB for each table's memory. */
function extensionHost({ server }) {
  const ps = (...options) =>
    execFileSync('ps', ['-ww', ...options], { encoding: 'utf8' })
      .trim()
      .split('\n');
  const session = parseInt(
    ps('-e', '-o', 'sid=,args=').find((line) => line.includes(dirname(server.folder))),
  );
  // After a reload, the one before it may linger.
  const [threads, kilobytes] = ps('--sid', `${session}`, '--sort=start_time', '-o', 'nlwp=,vsz=,args=')
    .findLast((line) => line.includes('extensionHost'))
    .match(/\d+/g);
  return { threads: Number(threads), gigabytes: Number(kilobytes) / 2 ** 20 };
}

test('a file that goes or is rewritten during a fit stops it, and the set-up and names stay', async ({
  editor,
}) => {
  const [path, away] = ['busy.csv', 'away.csv'].map((name) => join(editor.server.folder, name));
  await editor.explore('busy.csv', manyRows(600_000, 8));
  await editor.show('Clusters');
  await editor.type('Clusters', '2');
  await editor.settled();
  await editor.openSection('Outliers');
  await editor.choose('Outlier method', 'Local outlier factor');
  await expect(editor.status).toContainText('Scoring outliers');

  await editor.view.getByRole('button', { name: 'Rename Cluster 1', exact: true }).click();
  await editor.type('Name of Cluster 1', 'Mine');
  await editor.panel.getByRole('button', { name: 'Save Recipe', exact: true }).click();
  await expect(() => {
    const { names } = JSON.parse(readFileSync(`${path}.kindred.json`, 'utf8'));
    expect(names).toMatchObject([{ name: 'Mine', total: 600_000 }]);
  }).toPass({ timeout: 30_000 });
  await expect(editor.status).toContainText('Scoring outliers');

  renameSync(path, away);
  await expect(editor.view.getByRole('alert')).toContainText('not on disk');
  renameSync(away, path);
  await expect(editor.status).toContainText('Scoring outliers');

  editor.write('busy.csv', csv(nearAndFar()));
  await expect(editor.status).toContainText('120 rows');
  await editor.settled();
  await expect(editor.view).toContainText('Mine');
  await expect(editor.panel.getByRole('textbox', { name: 'Clusters' })).toHaveValue('2');
  await expect(editor.panel.locator('summary', { hasText: 'Outliers' })).toContainText(
    'Local outlier factor',
  );
});

test('ten panels give back their threads and memory when they close', async ({ editor }) => {
  const explore = async (name) => {
    await editor.explore(name);
    await expect(editor.view.getByRole('alert')).toContainText('no rows');
  };
  // A table without rows starts the same threads, and is quick.
  for (const name of TEN) editor.write(name, 'x,y\n');
  await explore(TEN[0]);
  const withOne = extensionHost(editor);
  for (const name of TEN.slice(1)) await explore(name);
  expect(extensionHost(editor).threads).toBeGreaterThan(withOne.threads + 12);
  expect(extensionHost(editor).gigabytes).toBeGreaterThan(withOne.gigabytes + 30);

  await editor.run('View: Close All Editors');
  await expect.poll(() => extensionHost(editor).threads).toBeLessThan(withOne.threads);
  await expect.poll(() => extensionHost(editor).gigabytes).toBeLessThan(withOne.gigabytes - 2);
});
