import { describe, expect, test } from 'vitest';
import { rowsInLasso } from '../../src/analysis/map/regions';
import { mapRequests } from '../../src/analysis/map/requests';
import type { Coloring, Corner } from '../../src/analysis/results';
import { packRows, unpackRows } from '../../src/analysis/selection';
import { seededRandom } from '../../src/core/random';
import { blobs, mixedTable, toCsv } from '../generate';
import { expectClose, open, testCompute } from '../helpers';

const compute = testCompute();
const where = (rows, holds) => rows.flatMap((cells, row) => (holds(cells) ? [row] : []));
const byColumn = (column) => ({ kind: 'column', column }) as const;
const columns = (x, y) => ({ kind: 'columns', x, y }) as const;

function mapOf(csv, input = {}) {
  const { session, recipe } = open(compute, csv, {
    clustering: { id: 'kmeans', parameters: { k: 2 } },
    ...input,
  });
  const requests = mapRequests(session);
  const draw = (projection, coloring: Coloring = { kind: 'cluster' }) =>
    requests.chosenMap({ recipe, projection, coloring });
  return { ...requests, recipe, draw };
}

describe('a small table', () => {
  const random = seededRandom(2);
  const rows = Array.from({ length: 70 }, (_, i) => [
    i === 3 ? '' : i + 0.5,
    (2 * i + random()).toFixed(2),
    i < 45 ? 'late' : 'early',
    `2020-01-${String(1 + (i % 28)).padStart(2, '0')}`,
  ]);
  const cells = rows.map((_, i) => rows[(i * 11) % 70]);
  const { draw, legendRows, recipe } = mapOf(toCsv(cells, ['a', 'b', 'kind', 'day']));

  test('two columns keep their units, and a row without a value is reported', () => {
    const { points, axes, notices } = draw(columns('a', 'day'));
    expect([...points.rows]).toEqual(where(cells, ([a]) => a !== ''));
    expect([...points.x]).toEqual([...points.rows].map((row) => cells[row][0]));
    expect([...points.y]).toEqual([...points.rows].map((row) => Date.parse(String(cells[row][3]))));
    expect(axes.map(({ units }) => units)).toEqual(['number', 'date']);
    expect(notices[0].message).toMatch(/^1 row is not on the map/);
  });

  test('categories are spread around their own level', () => {
    const { points, axes } = draw(columns('kind', 'b'));
    expect([...points.x].map((x) => axes[0].units[Math.round(x)])).toEqual(cells.map((row) => row[2]));
    expect(new Set(points.x).size).toBe(70);
  });

  test.each(['a', 'kind'])('each legend entry of %s selects the rows that it names', (name) => {
    const coloring = byColumn(name);
    const { legend } = draw({ kind: 'pca' }, coloring);
    expect(legend.reduce((total, { count }) => total + count, 0)).toBe(70);
    legend.forEach((shade, entry) => {
      const named = where(cells, ([a, , kind]) => {
        if (shade.kind === 'band') return a !== '' && a >= shade.from && a <= shade.to;
        return shade.kind === 'level' ? kind === shade.level : a === '';
      });
      expect([...unpackRows(legendRows({ recipe, coloring, entry }))]).toEqual(named);
    });
  });

  test("a level's arrow points at its rows", () => {
    const { loadings, points } = draw({ kind: 'pca' });
    const arrows = loadings.filter(({ title }) => title.startsWith('kind = '));
    expect(arrows).not.toEqual([]);
    for (const { title, x } of arrows) {
      const own = where(cells, (row) => title === `kind = ${row[2]}`);
      expect(x * own.reduce((total, row) => total + points.x[row], 0)).toBeGreaterThan(0);
    }
  });

  test('an unknown column is refused', () => {
    expect(() => draw(columns('a', 'c'))).toThrow('no column');
  });
});

test("with standardised columns, a loading is in proportion to the column's correlation with the axis", () => {
  const { points: rows } = blobs({ rows: 80, columns: 3, gap: 3 });
  const { loadings, points } = mapOf(toCsv(rows), { preparation: { scale: 'zscore' } }).draw({ kind: 'pca' });
  const unit = (values) => {
    const centred = values.map((value) => value - values.reduce((a, b) => a + b) / values.length);
    return centred.map((value) => value / Math.hypot(...centred));
  };
  for (const { title, x, y } of loadings) {
    const column = unit(rows.map((row) => row[Number(title.slice(1)) - 1]));
    const correlations = [points.x, points.y].map((axis) =>
      unit([...axis]).reduce((total, value, i) => total + value * column[i], 0),
    );
    expectClose([x * Math.sqrt(3), y * Math.sqrt(3)], correlations, 1e-6);
  }
  expect(loadings).toHaveLength(3);
});

test.each(['mds', 'umap'])('%s places every row of a mixed table with gaps', (kind) => {
  const { cells } = mixedTable({ rows: 80, gaps: 0.1 });
  const { points } = mapOf(toCsv(cells), { distance: { id: 'gower' } }).draw({ kind });
  expect(points.total).toBe(80);
});

test('a large table gives a sample, but a lasso and a closer look reach every row', () => {
  const { points: rows } = blobs({ rows: 30_000, gap: 4 });
  const { draw, lassoRows, mapRegion, recipe } = mapOf(toCsv(rows));
  const projection = columns('x1', 'x2');
  const { points, region } = draw(projection);
  expect(points.total).toBe(30_000);
  expect(points.rows.length).toBeLessThan(23_000);

  const corners: Corner[] = [
    [0, 0],
    [2, 0],
    [0, 2],
  ];
  expect([...unpackRows(lassoRows({ recipe, projection, corners }))]).toEqual(
    where(rows, ([x, y]) => x > 0 && y > 0 && x + y < 2),
  );

  const drawing = { recipe, projection, coloring: { kind: 'cluster' } } as const;
  const closer = mapRegion({
    ...drawing,
    region: [
      [0, 1],
      [0, 1],
    ],
  });
  expect([...closer.rows]).toEqual(where(rows, (row) => row.every((value) => value > 0 && value < 1)));

  const undrawn = points.rows.findIndex((row, i) => row !== i);
  expect(mapRegion({ ...drawing, region, selected: packRows([undrawn]) }).rows).toContain(undrawn);
});

test('a lasso may be hollow, and may go round twice', () => {
  const places = Float64Array.of(1, 1, 2, 3, 3, 4.5, 5, 1, NaN, NaN);
  const notched: Corner[] = [
    [0, 0],
    [4, 0],
    [4, 5],
    [2, 2],
    [0, 5],
  ];
  expect([...rowsInLasso(Float64Array.of(...places, 3.5, 3), notched)]).toEqual([0, 5]);
  expect([...rowsInLasso(places, [...notched, ...notched])]).toEqual([0]);
});
