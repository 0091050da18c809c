// What a user waits for, in a real VS Code: npm run bench:waits.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { startCodeServer } from '../../e2e/code-server';
import { Editor } from '../../e2e/editor';
import { packExtension } from '../../e2e/small-extension';
import { mixedTable, overlappingGroups, toCsv } from '../../generate';
import { watchHost, watchPage } from './probes';

const TABLES = {
  '1,000 × 10': () => overlappingGroups(1000, 10, 4, 2),
  '100,000 × 20, mixed': () =>
    mixedTable({ rows: 100_000, numbers: 12, categories: 8, gaps: 0.02, seed: 2 }).cells,
  '200 × 20,000': () => overlappingGroups(200, 20_000, 3, 2),
  '1,000,000 × 15': () => overlappingGroups(1_000_000, 15, 12, 2),
};
const RUNS = 2;
const REST = 3000;

async function timeOverview(editor, name, log) {
  await editor.page.waitForTimeout(REST);
  const started = Date.now();
  await editor.explore(name);
  const seen = await editor.panel.locator('body').evaluate(async () => {
    while (!window.firstSeen.overview) await new Promise((resume) => setTimeout(resume, 250));
    return window.firstSeen;
  });
  const clicked = await editor.page.evaluate(() => window.lastClick);
  await editor.run('View: Close All Editors');
  const samples = readFileSync(log, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map(Number));
  const during = samples.filter(([time]) => time > started && time < seen.overview + 200);
  return {
    page: (seen.page - clicked) / 1000,
    rows: (seen.rows - seen.page) / 1000,
    overview: (seen.overview - seen.page) / 1000,
    pause: Math.max(...during.map(([, pause]) => pause)),
    memory:
      Math.max(...during.map(([, , memory]) => memory)) - samples.findLast(([time]) => time < started)[2],
  };
}

test('waits', async ({ browser }) => {
  const home = mkdtempSync(join(tmpdir(), 'kindred-waits-'));
  const log = join(home, 'host.log');
  const probe = await packExtension(join(home, 'probe'), 'probe', 'onStartupFinished', watchHost, log);
  const server = await startCodeServer('en', { extensions: [probe] });
  try {
    const editor = new Editor(await browser.newPage({ viewport: { width: 1500, height: 950 } }), server);
    Object.values(TABLES).forEach((cells, i) => editor.write(`${i}.csv`, toCsv(cells())));
    await editor.page.addInitScript(watchPage);
    await editor.page.goto(server.url);
    // Until this is done, VS Code itself is still starting.
    await editor.explore('0.csv');
    await editor.settled();
    await editor.run('View: Close All Editors');

    console.log(
      '| Table | Page loaded (s) | First rows (s) | Whole Overview (s) | Added memory (MB) | Longest pause of the host (ms) |',
    );
    console.log('|---|--:|--:|--:|--:|--:|');
    for (const [i, title] of Object.keys(TABLES).entries()) {
      const runs = [];
      while (runs.length < RUNS) runs.push(await timeOverview(editor, `${i}.csv`, log));
      const best = (figure) => Math.min(...runs.map((run) => run[figure])).toFixed(2);
      const worst = (figure) => Math.max(...runs.map((run) => run[figure])).toFixed();
      console.log(
        `| ${[title, best('page'), best('rows'), best('overview'), worst('memory'), worst('pause')].join(' | ')} |`,
      );
    }
  } finally {
    await server.stop();
    rmSync(home, { recursive: true });
  }
});
