// What every registered outlier method must do, whatever its family.
import { describe, expect, test } from 'vitest';
import { distances, outlierMethods } from '../../src/analysis/catalog';
import { Compute, createWorkspace } from '../../src/compute/compute';
import { Cancelled } from '../../src/core/errors';
import { blobs, mixedTable, overlappingGroups, toCsv } from '../generate';
import { assets, open, testCompute } from '../helpers';

const alone = testCompute();
const threaded = testCompute(3);
const plain = blobs({ rows: 240, columns: 4 }).points;
const far = [45, -30, 40, -35];

describe.each(outlierMethods)('$id', ({ id }) => {
  const run = (rows, { compute = alone, ...input } = {}) => {
    const { session, stages, recipe } = open(compute, toCsv(rows), { ...input, outliers: { id } });
    const scores = [...stages.scores(recipe).value.scores];
    const result = session.outliers(recipe);
    expect(scores).toHaveLength(rows.length);
    expect([...scores, result.threshold].filter((score) => !Number.isFinite(score))).toEqual([]);
    return { ...result, scores };
  };
  const expectLastOnTop = (rows, input?) => {
    const { scores } = run(rows, input);
    expect(scores.at(-1)).toBeGreaterThan(Math.max(...scores.slice(0, -1)));
  };

  test('ranks a gross outlier first, and flags it', () => {
    expect(run([...plain, far]).top[0]).toMatchObject({ row: 240, flagged: true });
  });

  test('is not misled by copies of rows, or by a heap of them', () => {
    expectLastOnTop([...plain, ...plain.slice(0, 60), ...Array(40).fill(plain[0]), far]);
  });

  test('is not misled by a constant column, even as a feature', () => {
    const rows = [...plain, far].map((point) => [...point, 7]);
    expectLastOnTop(rows, { columns: [{ name: 'x5', type: 'numeric' }] });
  });

  test('is not misled by categories and missing cells', () => {
    const { cells } = mixedTable({ rows: 300, numbers: 4, categories: 2, gaps: 0.03 });
    expectLastOnTop([...cells, [...far, 'level 0', 'level 0']]);
  });

  test('works on categories alone', () => {
    const rows = mixedTable({ rows: 200, numbers: 1 }).cells.map((row) => row.slice(1));
    expectLastOnTop([...rows, ['odd', 'odd', 'odd']]);
  });

  test('works on one column', () => {
    const { scores } = run([...blobs({ rows: 240, columns: 1, groups: 1 }).points, [30]]);
    // By rank alone, the least value is as odd as the greatest.
    expect(scores.at(-1)).toBe(Math.max(...scores));
    expect(scores.filter((score) => score === scores.at(-1)).length).toBeLessThanOrEqual(2);
  });

  test('answers for three rows, and flags none of rows that are all the same', () => {
    run(plain.slice(0, 3));
    run([[1.5], [1.5], [4]], { columns: [{ name: 'x1', type: 'numeric' }] });
    const same = run(Array(30).fill([1.5]), { columns: [{ name: 'x1', type: 'numeric' }] });
    expect([same.flaggedCount, new Set(same.scores).size]).toEqual([0, 1]);
  });

  test.each(distances)('accepts $id distance', ({ id: distance }) => {
    const { scores } = run(mixedTable({ rows: 60, gaps: 0.05 }).cells, { distance: { id: distance } });
    expect(new Set(scores).size).toBeGreaterThan(1);
  });

  test('gives the same scores again, on any number of threads', () => {
    const csv = toCsv(overlappingGroups(21_000, 5, 4));
    const [some, one] = [threaded, alone].map((compute) => {
      const { stages, recipe } = open(compute, csv, { outliers: { id } });
      return stages.scores(recipe).value.scores;
    });
    expect(some.filter((score, row) => score !== one[row])).toHaveLength(0);
  });

  test('can be cancelled, and then run again', () => {
    const workspace = createWorkspace(assets);
    let reportsLeft = Infinity;
    const compute = new Compute(workspace, {
      assets,
      threads: 1,
      onProgress: () => --reportsLeft === 0 && workspace.cancelFlag.fill(1),
    });
    const { stages, recipe } = open(compute, toCsv(plain), { outliers: { id } });
    stages.space(recipe);
    // The stage's own report comes first; the second is the method's.
    reportsLeft = 2;
    expect(() => stages.scores(recipe)).toThrow(Cancelled);
    workspace.cancelFlag.fill(0);
    expect([...stages.scores(recipe).value.scores]).toEqual(run(plain).scores);
  });
});
