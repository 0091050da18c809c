import { effect } from '@preact/signals';
import { afterAll, expect, test, vi } from 'vitest';
import { defaultRecipe } from '../../src/analysis/recipe/recipe';

vi.mock('../../webview/state/connection', () => import('./engine'));
// Test files share their modules.
afterAll(() => void vi.resetModules());

const cluster = (size, row) => ({ size, typical: { row }, rule: '' });
const CLUSTERS = [cluster(60, 3), cluster(40, 70)];
const anchors = ({ cluster }) => ({ size: cluster, total: 100, rows: [], others: [] });

/** A page as it is after a load, with its clusters asked for. */
async function loadPage() {
  vi.resetModules();
  const page = {
    ...((await import('../../webview/state/connection')) as unknown as typeof import('./engine')),
    ...(await import('../../webview/state/clusters')),
    ...(await import('../../webview/state/names')),
    ...(await import('../../webview/state/navigation')),
    ...(await import('../../webview/state/rereading')),
    ...(await import('../../webview/state/recipe')),
    ...(await import('../../webview/state/results')),
  };
  const recipe = defaultRecipe();
  page.opening.value = { uri: '', fileName: '', recipe, defaultRecipe: recipe };
  page.followNames();
  page.followReading();
  page.rememberVerdicts();
  effect(() => page.clustering.pull());
  const cluster = (clustering, others = {}) =>
    page.answer({
      ...{ firstLook: null, catalog: {}, table: new TextEncoder().encode('{}'), space: {} },
      ...{ clustering, ...others },
    });
  return { ...page, cluster };
}

/** What the tab keeps of a name whose anchors never come. */
async function interruptedName() {
  const page = await loadPage();
  await page.cluster({ clusters: CLUSTERS });
  page.startNaming(2)('Small');
  await page.answer({});
  expect(page.givenNames.value).toEqual([]);
  return structuredClone(page.waitingNames.value);
}

test('a name that still waits for its anchors goes to its cluster after a reload', async () => {
  const kept = await interruptedName();
  const page = await loadPage();
  page.resumeNaming(kept);
  expect(page.waitingNames.value).toEqual(kept);
  await page.cluster({ clusters: CLUSTERS.toReversed() }, { anchors, names: [1] });
  expect(page.givenNames.value).toEqual([{ name: 'Small', ...anchors({ cluster: 1 }) }]);
  expect([page.givenName(1), page.waitingNames.value]).toEqual(['Small', []]);
});

test('if its cluster is gone by then, it is kept and fits none', async () => {
  const kept = await interruptedName();
  const page = await loadPage();
  page.resumeNaming(kept);
  await page.cluster({ clusters: [cluster(50, 3), cluster(50, 70)] }, { anchors, names: [null] });
  expect(page.givenNames.value).toMatchObject([{ name: 'Small', size: 0 }]);
  expect([page.unmatchedNames.value, page.waitingNames.value]).toEqual([['Small'], []]);
});

test("Auto's verdict outlasts a change of method, but not of the file", async () => {
  const page = await loadPage();
  const verdict = { structure: 'clear', runnersUp: [] };
  await page.cluster({ clusters: CLUSTERS, verdict });
  page.adopt('kmeans');
  await page.cluster({ clusters: CLUSTERS });
  expect(page.verdict.value).toEqual(verdict);
  page.onFileChanged();
  await page.cluster({ clusters: CLUSTERS });
  expect(page.verdict.value).toBeUndefined();
});

test('the picked row is dropped when the file is read in another way', async () => {
  const page = await loadPage();
  page.pickedRow.value = 70;
  page.adopt('kmeans');
  expect(page.pickedRow.value).toBe(70);
  page.change('reading', { transpose: true });
  expect(page.pickedRow.value).toBeUndefined();
});
