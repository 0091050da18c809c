import { describe, expect, test } from 'vitest';
import { defaultRecipe, parseRecipe } from '../../src/analysis/recipe/recipe';
import { Session } from '../../src/analysis/session';
import { mapRequests } from '../../src/analysis/map/requests';
import { matrixRequests, matrixSnapshot } from '../../src/analysis/matrix/requests';
import { pairAt, tile } from '../../src/analysis/matrix/tiles';
import { similarRows } from '../../src/analysis/viewing';
import { blobs, mixedTable, toCsv } from '../generate';
import { open, testCompute, unscaled } from '../helpers';

const compute = testCompute();
const threaded = testCompute(3);

test('answers are the same to the bit on any number of threads', () => {
  const csv = toCsv(mixedTable({ rows: 45_000, numbers: 5, gaps: 0.02 }).cells);
  const [alone, together] = [compute, threaded].map((each) => {
    const { session, stages, recipe } = open(each, csv);
    const { x, y } = mapRequests(session).map({ recipe }).points;
    const arrays = [stages.clusters(recipe).value.labels, stages.scores(recipe).value.scores, x, y];
    return JSON.stringify([
      session.clustering(recipe),
      session.outliers(recipe),
      arrays.map((values) => values.join()),
    ]);
  });
  expect(together === alone).toBe(true);
});

test('a change reruns only the stages that read it', () => {
  let steps = [];
  const session = new Session(new TextEncoder().encode(toCsv(blobs().points)), compute, (title) =>
    steps.push(title),
  );
  const rerun = (input) => {
    steps = [];
    const recipe = parseRecipe({ version: 1, ...input });
    session.clustering(recipe);
    session.outliers(recipe);
    return steps;
  };
  expect(rerun({})).toContain('Reading the table');
  expect(rerun({ outliers: { count: 2 } })).toEqual(['Explaining outliers']);
  expect(rerun({ clustering: { parameters: { k: 2 } } })).toEqual(['Clustering', 'Judging the clusters']);
  expect(rerun({})).toEqual([]);
});

test('a snapshot outlives the eviction of everything else', () => {
  const { session, recipe } = open(compute, toCsv(blobs({ rows: 40 }).points));
  const snapshot = matrixSnapshot(session, recipe);
  const draw = () => tile(snapshot, { top: 0, left: 0, step: 1, cells: 40 }, compute);
  const before = draw();
  for (let weight = 2; weight < 60; weight++) session.space({ ...recipe, columns: [{ name: 'x1', weight }] });
  expect(draw()).toEqual(before);
});

describe('the matrix', () => {
  const csv = 'x\n0.5\n100.5\n1.5\n101.5\n2.5';
  const { session, recipe } = open(compute, csv, {
    ...unscaled,
    clustering: { id: 'kmeans', parameters: { k: 2 } },
  });

  test('is ordered by cluster, with the nearest rows of two side by side', () => {
    expect(matrixRequests(session, () => {}).matrix({ recipe }).bands).toEqual([
      { cluster: 1, start: 0, end: 3 },
      { cluster: 2, start: 3, end: 5 },
    ]);
    expect([...matrixSnapshot(session, recipe).order]).toEqual([0, 2, 4, 1, 3]);
  });

  test('gives tiles that sample positions, and are blank past the edge', () => {
    const snapshot = { ...matrixSnapshot(session, recipe), farthest: 255 };
    expect([...tile(snapshot, { top: 0, left: 2, step: 2, cells: 3 }, compute)]).toEqual([
      2, 101, 255, 0, 99, 255, 99, 0, 255,
    ]);
  });

  test('explains a cell', () => {
    expect(pairAt(matrixSnapshot(session, recipe), 1, 3, compute)).toEqual({
      rows: [{ row: 2 }, { row: 1 }],
      distance: 99,
      shares: [{ column: 'x', share: 1, values: [1.5, 100.5] }],
    });
  });

  test('lists similar rows nearest first, ties in row order', () => {
    const { neighbors } = similarRows(session.rowsInSpace(recipe), 2, 3, compute);
    expect(neighbors.map(({ rows, distance }) => [rows[1].row, distance])).toEqual([
      [0, 1],
      [4, 1],
      [1, 99],
    ]);
  });
});

test('a recipe fills in its defaults, and refuses what it does not know', () => {
  expect(parseRecipe(JSON.parse(JSON.stringify(defaultRecipe())))).toEqual(defaultRecipe());
  expect(defaultRecipe()).toMatchObject({ version: 1, seed: 1, clustering: { id: 'auto', parameters: {} } });
  expect(() => parseRecipe({ version: 2 })).toThrow('needs a newer Kindred');
  expect(() => parseRecipe({ version: 1, preparation: { sacle: 'none' } })).toThrow('"preparation.sacle"');
});
