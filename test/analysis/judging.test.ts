import { expect, test } from 'vitest';
import { clusteringMethods } from '../../src/analysis/catalog';
import { plotInTable } from '../../src/analysis/clusters/profiles';
import { Cancelled } from '../../src/core/errors';
import { seededRandom } from '../../src/core/random';
import { blobs, mixedTable, toCsv } from '../generate';
import { open, testCompute, unscaled } from '../helpers';

const compute = testCompute();
const threaded = testCompute(2);
const kmeans = (k) => ({ clustering: { id: 'kmeans', parameters: { k } } });
const { points, labels } = blobs({ rows: 150 });
const labelled = toCsv(
  points.map((point, row) => [...point, `class ${labels[row]}`]),
  ['x', 'y', 'class'],
);
const columns = [{ name: 'class', role: 'label' as const }];

test("the typical row is the complete row nearest to the rest, in the table's numbering", () => {
  const csv =
    'name,x,y\nblank,,\nash,0,0\nelm,2,1\noak,5,3\ngap,2,\nfir,1,1\nyew,90,80\nbox,93,81\nbay,99,85';
  const { session, recipe } = open(compute, csv, {
    ...unscaled,
    ...kmeans(2),
    columns: [{ name: 'name', role: 'name' }],
  });
  expect(session.clustering(recipe).clusters.map(({ typical }) => typical)).toEqual([
    { row: 2, name: 'elm' },
    { row: 7, name: 'box' },
  ]);

  const [table, { rows }] = [session.stages.table(recipe).value, session.stages.prepared(recipe).value];
  const cut = { parameter: 'threshold', replaces: [], height: null };
  expect(
    plotInTable({ kind: 'dendrogram', leaves: [{ size: 8, row: 0 }], merges: [], cut }, table, rows),
  ).toMatchObject({
    leaves: [{ row: 1, name: 'ash' }],
  });
  expect(
    plotInTable({ kind: 'reachability', rows: [7, 0], heights: [1, 1], cut }, table, rows),
  ).toMatchObject({ rows: [8, 1] });
});

test.each([{ varianceShare: 0.99 }, { scaleRows: true }])(
  "rules use the user's columns and units with %o",
  (preparation) => {
    const rows = blobs({ rows: 100, columns: 3, groups: 2, gap: 40 }).points.map(([x, y, z]) => [
      x + 1000,
      y + 1020,
      z + 1020,
    ]);
    const { session, recipe } = open(compute, toCsv(rows), {
      ...kmeans(2),
      preparation: { ...preparation, scale: 'none' },
    });
    expect(
      session
        .clustering(recipe)
        .clusters.map(({ rule }) => rule)
        .sort(),
    ).toEqual(
      ['x1 ≤ 1020', 'x1 ≥ 1020'].map((rule) => expect.stringMatching(rule.replace('20', '[0-3]\\d'))),
    );
  },
);

test('past fifty clusters the rest have no rule, and a notice says so', () => {
  const { session, recipe } = open(compute, toCsv(points), kmeans(60));
  const { clusters, notices } = session.clustering(recipe);
  expect(clusters.map(({ rule }) => rule !== '')).toEqual(clusters.map((_, i) => i < 50));
  expect(notices.map(({ code }) => code)).toContain('rules-limited');
  expect(session.clusterDetails(recipe).between.centroid).toHaveLength(30);
});

test('on a sample, the pairwise form still estimates the squared errors of all rows', () => {
  const { session, recipe } = open(compute, toCsv(blobs({ rows: 6000 }).points), kmeans(3));
  const { criteria, silhouettes, notices } = session.clusterDetails(recipe);
  const values = Object.fromEntries(criteria.map(({ id, value }) => [id, value ?? NaN]));
  expect(values.pairwiseSquared / values.sumOfSquares).toBeCloseTo(1, 1);
  expect(silhouettes.map(({ length }) => length)).toEqual([200, 200, 200]);
  expect(silhouettes[0]).toEqual(silhouettes[0].toSorted((a, b) => b - a));
  expect(notices.map(({ code }) => code)).toEqual(['criteria-sample']);
});

test('every curve of the sweep points at three planted groups, and picking a k keeps the curves', () => {
  const { session, recipe } = open(compute, toCsv(points));
  const { method, ks, curves } = session.sweep(recipe);
  expect([method, ks.length]).toEqual(['kmeans', 10]);
  expect(curves.map(({ bestK }) => bestK)).toEqual([3, 3, 3, 3, 3, 3]);
  expect(session.sweep({ ...recipe, ...kmeans(4) })).toBe(session.sweep({ ...recipe, ...kmeans(5) }));
  expect(session.sweep({ ...recipe, clustering: { id: 'gmm', parameters: {} } }).method).toBe('gmm');
});

test('stability names the column that the clusters rest on, in a wide table too', () => {
  const rows = blobs({ rows: 120, columns: 40, groups: 2 }).points.map((point) => point.toReversed());
  const { session, recipe } = open(compute, toCsv(rows), { ...unscaled, ...kmeans(2) });
  const { resampled, withoutColumn, notices } = session.stability(recipe);
  expect([resampled, withoutColumn.length, withoutColumn[0].column, withoutColumn[1].ari]).toEqual([
    1,
    24,
    'x40',
    1,
  ]);
  expect(withoutColumn[0].ari).toBeLessThan(0.2);
  expect(notices.map(({ code }) => code)).toEqual(['stability-columns']);
});

test('cuts through a round cloud are unstable', () => {
  const { session, recipe } = open(
    compute,
    toCsv(blobs({ rows: 300, columns: 8, groups: 1 }).points),
    kmeans(3),
  );
  expect(session.stability(recipe).resampled).toBeLessThan(0.6);
});

test('compare runs every method that needs no pairs, and gives k to those that take it', () => {
  const { session, recipe } = open(compute, labelled, { columns, ...kmeans(3) });
  const { results, skipped, thumbnail } = session.compare(recipe);
  const learners = ['hdk-p2c', 'hdk-p2p', 'cop-kmeans'];
  expect(skipped).toEqual(learners.map((method) => ({ method, reason: expect.stringContaining('pairs') })));
  expect(results.map(({ method, parameters }) => [method, parameters])).toEqual(
    clusteringMethods
      .filter(({ id }) => !learners.includes(id))
      .map(({ id, parameters }) => [id, 'k' in parameters ? { k: 3 } : {}]),
  );
  const own = results.find(({ method }) => method === 'kmeans');
  expect(own).toMatchObject({ k: 3, noise: 0, stability: 1, agreement: { ari: 1 } });
  expect(own?.quality.calinskiHarabasz).toBe(session.clustering(recipe).quality.calinskiHarabasz);
  expect([thumbnail.x.length, new Set(own?.thumbnail)]).toEqual([150, new Set([1, 2, 3])]);
});

function judge({ session, recipe }) {
  const compared = session.compare(recipe).results.map((result) => ({ ...result, milliseconds: 0 }));
  return [
    session.clustering(recipe),
    session.clusterDetails(recipe),
    session.stability(recipe),
    session.sweep(recipe),
    compared,
  ];
}

const random = seededRandom(1);
const mixed = toCsv(mixedTable({ rows: 80, gaps: 0.1 }).cells);

test.each([
  ['two rows', 'x,y\n1.5,2\n3,7', {}],
  ['one column', toCsv(points.slice(0, 40).map(([x]) => [x])), {}],
  ['copies of three rows', `x,y\n${'1.5,2\n3,7\n9,1\n'.repeat(10)}`, kmeans(3)],
  ['a cluster for each row', 'x,y\n1.5,2\n3,7\n9,1', kmeans(3)],
  ['no structure', toCsv(Array.from({ length: 60 }, () => [random(), random()])), {}],
  [
    'nothing but noise',
    toCsv(points.slice(0, 40)),
    { clustering: { id: 'dbscan', parameters: { eps: 1e-9 } } },
  ],
  ["Gower's distance", mixed, { distance: { id: 'gower' }, ...kmeans(3) }],
  ['a stored distance', mixed, { distance: { id: 'mnd' }, ...kmeans(3) }],
])('with %s, every figure is finite or null', (_, csv, input) => {
  const broken: string[] = [];
  JSON.stringify(judge(open(compute, csv, input)), (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) broken.push(key);
    return value;
  });
  expect(broken).toEqual([]);
});

test('the answers are the same on any number of threads', () => {
  expect(judge(open(threaded, mixed, kmeans(3)))).toEqual(judge(open(compute, mixed, kmeans(3))));
});

test.each(['clusterDetails', 'stability', 'sweep', 'compare'])(
  '%s can be cancelled, and asked for again',
  (part) => {
    const { session, recipe } = open(compute, mixed, kmeans(3));
    session.clustering(recipe);
    compute.workspace.cancelFlag[0] = 1;
    expect(() => session[part](recipe)).toThrow(Cancelled);
    compute.workspace.cancelFlag[0] = 0;
    expect(session[part](recipe)).toBe(session[part](recipe));
  },
);
