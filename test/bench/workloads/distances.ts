import { silhouettes } from '../../../src/evaluate/silhouette';
import { distanceMatrix } from '../../../src/space/stored';
import { type Cell, mixedTable } from '../../generate';
import { pythonPeer, rPeer } from '../peer';
import { sameValues, type Workload } from '../workload';

/** The matrix is too large to hand over, so its first rows are compared. peers/peers.R gives as many. */
const ROWS_COMPARED = 10;

export const distances: Workload<Cell>[] = [
  {
    title: 'Gower’s matrix, 5% of cells missing',
    rows: 3000,
    columns: 12,
    table: (rows, columns) =>
      mixedTable({ rows, numbers: columns / 2, categories: columns / 2, gaps: 0.05 }).cells,
    peers: [rPeer('daisy', 'gower')],
    recipe: { distance: { id: 'gower' } },
    run(stages, recipe) {
      const { space } = stages.space(recipe).value;
      const { rowCount } = space;
      const matrix = distanceMatrix(space, stages.compute);
      const rightOfDiagonal = (row: number) => [
        ...matrix.subarray(row * rowCount + row + 1, (row + 1) * rowCount),
      ];
      return Array.from({ length: ROWS_COMPARED }, (_, row) => rightOfDiagonal(row)).flat();
    },
    compare: (ours, theirs) => sameValues(`${ROWS_COMPARED} rows’ distances`, ours, theirs),
  },
  {
    title: 'Exact silhouette',
    rows: 15_000,
    columns: 16,
    peers: [pythonPeer('scikit-learn', 'partition', 'silhouette')],
    run(stages, recipe) {
      const { space } = stages.space(recipe).value;
      const { values, stride } = space.points;
      // The clusters are the quadrants of the first two columns.
      const labels = new Int32Array(space.rowCount).map(
        (_, row) => 2 * Number(values[row * stride] > 0) + Number(values[row * stride + 1] > 0),
      );
      return silhouettes(space, labels, stages.compute);
    },
    compare: (ours, theirs) => sameValues('silhouettes', ours, theirs),
  },
];
