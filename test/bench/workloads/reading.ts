import { sum } from '../../../src/core/statistics';
import { type Cell, customers } from '../../generate';
import { pythonPeer } from '../peer';
import type { Workload } from '../workload';

const REMARKS = ['', 'paid', '"late, then paid"', '"said ""never again"""', '"moved:\nsee the new address"'];

/** The answer is the number of rows, and the total of the fifth column. */
const read: Pick<Workload<Cell>, 'fromBytes' | 'run' | 'compare'> = {
  fromBytes: true,
  run(stages, recipe) {
    const { rowCount, columns } = stages.table(recipe).value;
    return [rowCount, 'values' in columns[4] ? sum(columns[4].values) : NaN];
  },
  compare: ([rows, total], theirs) => [
    `${rows} and ${theirs[0]} rows, a column’s total × ${(total / theirs[1]).toFixed(6)}`,
    rows === theirs[0] && Math.abs(total / theirs[1] - 1) < 1e-9,
  ],
};

export const reading: Workload<Cell>[] = [
  {
    title: 'Reading a CSV of numbers',
    rows: 1_000_000,
    columns: 15,
    peers: [pythonPeer('pandas', 'reading', 'numbers')],
    ...read,
  },
  {
    title: 'Reading a mixed, quoted CSV',
    rows: 300_000,
    columns: 9,
    table: (rows) =>
      customers({ rows }).cells.map(([id, joined, city, ...rest], row) => [
        id,
        joined,
        `"${city}, north"`,
        ...rest,
        REMARKS[row % REMARKS.length],
      ]),
    peers: [pythonPeer('pandas', 'reading', 'mixed')],
    ...read,
  },
];
