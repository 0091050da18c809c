// What every registered clustering method must do, whatever its family.
import { describe, expect, test } from 'vitest';
import { clusteringMethods, distances } from '../../src/analysis/catalog';
import { Compute, createWorkspace } from '../../src/compute/compute';
import { Cancelled } from '../../src/core/errors';
import { agreement } from '../../src/evaluate/agreement';
import { blobs, mixedTable, overlappingGroups, toCsv } from '../generate';
import { assets, open, testCompute } from '../helpers';

const alone = testCompute();
const threaded = testCompute(3);
const plain = blobs({ rows: 240 });

describe.each(clusteringMethods)('$id', ({ id, parameters: described }) => {
  const takesK = 'k' in described;
  const run = (rows, { k, compute = alone, isJudged = true, ...input } = {}) => {
    const parameters = k && takesK ? { k } : {};
    const { session, stages, recipe } = open(compute, toCsv(rows), {
      ...input,
      clustering: { id, parameters },
    });
    const { labels } = stages.clusters(recipe).value;
    if (!isJudged) return { labels };
    const result = session.clustering(recipe);
    expect(result.clusters.reduce((total, { size }) => total + size, result.noise)).toBe(labels.length);
    expect(JSON.stringify(result, (_, value) => (Number.isNaN(value) ? 'NaN' : value))).not.toContain('NaN');
    return { ...result, labels };
  };
  const match = ({ labels }, truth) =>
    agreement(
      labels.map((label) => label + 1),
      truth,
    ).ari;

  test('separates three plain groups on its defaults', () => {
    const found = run(plain.points);
    expect(found.k).toBe(3);
    expect(match(found, plain.labels)).toBeGreaterThan(0.9);
  });

  test('separates four plain groups in three columns on its defaults', () => {
    const { points, labels } = blobs({ rows: 240, columns: 3, groups: 4 });
    const found = run(points);
    expect(found.k).toBe(4);
    expect(match(found, labels)).toBeGreaterThan(0.85);
  });

  test('keeps copies of a row together', () => {
    const { labels } = run([...plain.points, ...plain.points.slice(0, 60)], { k: 3 });
    expect(labels.slice(240)).toEqual(labels.slice(0, 60));
  });

  test('is not moved by a constant column, even as a feature', () => {
    const padded = run(
      plain.points.map((point) => [...point, 7]),
      { k: 3, columns: [{ name: 'x3', type: 'numeric' }] },
    );
    expect(match(padded, plain.labels)).toBeGreaterThan(0.9);
  });

  test('finds groups among categories and missing cells', () => {
    const { cells, labels } = mixedTable({ rows: 300, numbers: 6, categories: 1, gaps: 0.01 });
    const stretched = cells.map((row, i) =>
      row.map((cell, j) => (typeof cell === 'number' ? cell + 20 * (j % 3 === labels[i]) : cell)),
    );
    expect(match(run(stretched, { k: 3 }), labels)).toBeGreaterThan(0.55);
  });

  test('works on one column', () => {
    const { points, labels } = blobs({ rows: 240, columns: 1, gap: 15 });
    expect(match(run(points, { k: 3 }), labels)).toBeGreaterThan(0.75);
  });

  test('copes with fewer different rows than clusters', () => {
    const { k, labels, notices } = run([[2], [2], [2], [7], [7]], { k: 3 });
    expect([labels[1], labels[2], labels[4]]).toEqual([labels[0], labels[0], labels[3]]);
    expect(k).toBeLessThanOrEqual(2);
    if (takesK)
      expect([k, notices.map(({ code }) => code)]).toEqual([2, expect.arrayContaining(['fewer-clusters'])]);
  });

  test('answers for two rows, and for rows that are all the same', () => {
    expect(
      run([
        [1.5, 2],
        [4, 8.5],
      ]).k,
    ).toBeLessThanOrEqual(2);
    const same = run(Array(30).fill([1.5]), { columns: [{ name: 'x1', type: 'numeric' }] });
    expect([same.k <= 1, same.structure]).toEqual([true, 'none']);
  });

  test.each(distances)('accepts $id distance', ({ id: distance }) => {
    expect(
      run(mixedTable({ rows: 60, gaps: 0.05 }).cells, {
        k: 3,
        distance: { id: distance },
        isJudged: id === 'auto' || id === 'pam',
      }).labels,
    ).toHaveLength(60);
  });

  test('gives the same labels again, on any number of threads', () => {
    const rows = overlappingGroups(2500, 6, 4);
    const labelsOn = (compute) => run(rows, { k: 4, compute, isJudged: false }).labels;
    expect(labelsOn(threaded)).toEqual(labelsOn(alone));
  });

  test('can be cancelled, and then run again', () => {
    const workspace = createWorkspace(assets);
    let reportsLeft = Infinity;
    const compute = new Compute(workspace, {
      assets,
      threads: 1,
      onProgress: () => --reportsLeft === 0 && workspace.cancelFlag.fill(1),
    });
    const { stages, recipe } = open(compute, toCsv(plain.points), { clustering: { id } });
    stages.space(recipe, 'clustering');
    // The stage's own report comes first; the second is the method's.
    reportsLeft = 2;
    expect(() => stages.clusters(recipe)).toThrow(Cancelled);
    workspace.cancelFlag.fill(0);
    expect(stages.clusters(recipe).value.labels).toEqual(run(plain.points).labels);
  });
});
