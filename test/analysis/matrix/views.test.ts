import { describe, expect, test } from 'vitest';
import { matrixRequests, matrixSnapshot, tileRequests } from '../../../src/analysis/matrix/requests';
import { packRows, unpackRows } from '../../../src/analysis/selection';
import { randomNormal, seededRandom } from '../../../src/core/random';
import { blobs, toCsv } from '../../generate';
import { open, testCompute, unscaled } from '../../helpers';

const compute = testCompute();
const matrixId = '';

function viewed(csv, input = {}) {
  const { session, recipe } = open(compute, csv, {
    clustering: { id: 'kmeans', parameters: { k: 2 } },
    ...input,
  });
  const snapshot = matrixSnapshot(session, recipe);
  const engine = matrixRequests(session, () => {});
  const viewer = tileRequests((_, read) => read(snapshot, compute));
  const all = { start: 0, end: snapshot.order.length, step: 1 };
  const rows = viewer.matrixNames({ matrixId, along: all }).map(({ row }) => row);
  return { engine, viewer, recipe, all, rows };
}

describe('with a row left out', () => {
  const xs = [0.5, 100.5, null, 1.5, 103.5, 3.5];
  const { viewer, all, rows } = viewed(
    toCsv(
      xs.map((x, i) => [`row ${i}`, x ?? '']),
      ['name', 'x'],
    ),
    unscaled,
  );

  test("cells hold their rows' distances", () => {
    expect(viewer.matrixDistances({ matrixId, down: all, across: { start: 3, end: 9, step: 1 } })).toEqual(
      rows.map((a) => rows.slice(3).map((b) => Math.abs(xs[a] - xs[b]))),
    );
  });

  test("a block gives the table's rows, which lead back to its positions", () => {
    const bits = viewer.rowsInSpans({
      matrixId,
      spans: [
        { start: 0, end: 2 },
        { start: 4, end: 5 },
      ],
    });
    expect([...unpackRows(bits)]).toEqual([rows[0], rows[1], rows[4]].sort());
    expect([...unpackRows(viewer.matrixPositions({ matrixId, rows: bits }))]).toEqual([0, 1, 4]);
    expect(unpackRows(viewer.matrixPositions({ matrixId, rows: packRows([2]) }))).toHaveLength(0);
  });

  test('each branch gives the rows under it, and zooming out keeps the highest', () => {
    const joins = viewer.matrixJoins({ matrixId, along: all }).sort((a, b) => a.height - b.height);
    expect(joins.map(({ after }) => [...unpackRows(viewer.rowsInBranch({ matrixId, join: after }))])).toEqual(
      [
        [0, 3],
        [0, 3, 5],
        [1, 4],
        [0, 1, 3, 4, 5],
      ],
    );
    expect(viewer.matrixJoins({ matrixId, along: { ...all, step: 8 } })).toEqual(joins.slice(-1));
  });
});

test('values are shaded by standard score, with bytes of their own for levels and gaps', () => {
  // The mean of x is 5.5, and its standard deviation 4.
  const cells = [
    [1.5, 'p'],
    [9.5, 'q'],
    ['', 'p'],
    [1.5, ''],
    [9.5, 'q'],
  ];
  const { engine, viewer, recipe, all, rows } = viewed(toCsv(cells, ['x', 'kind']), {
    columns: [
      { name: 'x', type: 'numeric' },
      { name: 'kind', type: 'nominal' },
    ],
  });
  const { names, indices, centers, spreads } = engine.valueMatrix({ recipe });
  const scales = ['x', 'kind']
    .map((name) => names.indexOf(name))
    .map((i) => ({ index: indices[i], center: centers[i], spread: spreads[i] }));
  const bytes = { 1.5: 74, 9.5: 172, p: 247, q: 248, '': 255 };
  expect([...viewer.valueShades({ matrixId, down: all, scales })]).toEqual(
    rows.flatMap((row) => cells[row].map((cell) => bytes[cell])),
  );
  expect(viewer.matrixValues({ matrixId, down: all, columns: [0, 1] })).toEqual(
    rows.map((row) => cells[row].map((cell) => cell || null)),
  );
});

test.each([9, 1500])('%i columns that follow three sources lie in three runs', (width) => {
  const random = seededRandom(1);
  const cells = Array.from({ length: 30 }, () => {
    const sources = [0, 1, 2].map(() => randomNormal(random));
    return Array.from({ length: width }, (_, i) => (i + 1) * (sources[i % 3] + 0.2 * randomNormal(random)));
  });
  const { engine, recipe } = viewed(toCsv(cells));
  const sources = engine.valueMatrix({ recipe }).indices.map((index) => index % 3);
  expect(sources).toHaveLength(width);
  expect(sources.filter((source, i) => source !== sources[i - 1])).toHaveLength(3);
});

test('tiles shrink where a distance is costly and the rows are too many to store', () => {
  const sides = [
    [40, 470],
    [1010, 470],
    [1010, 4],
  ].map(([rows, columns]) => {
    const points = blobs({ rows, columns }).points.map((point) => point.map((value) => value.toFixed(1)));
    const { engine, recipe } = viewed(toCsv(points), { clustering: { id: 'kmeans', parameters: { k: 1 } } });
    return engine.matrix({ recipe }).tileCells;
  });
  expect(sides).toEqual([256, 128, 256]);
});
