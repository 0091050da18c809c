import { kmeans } from 'ml-kmeans';
import { covariance, determinant } from 'ml-matrix';
import { sum } from '../../../src/core/statistics';
import { type Cell, mixedTable } from '../../generate';
import { javaScriptPeer, pythonPeer } from '../peer';
import { clusterLabels, type Verdict, type Workload } from '../workload';

/** What a differing category costs in k-prototypes, here and in peers/partition.py. */
const GAMMA = 2;

function clustersOf<Row>(labels: number[], rows: Row[]): Row[][] {
  return [...new Set(labels)].map((cluster) => rows.filter((_, row) => labels[row] === cluster));
}

/** Squared gaps from each cluster's means, plus `GAMMA` for each cell that isn't its cluster's commonest level. */
function cost(labels: number[], cells: Cell[][]) {
  let total = 0;
  for (const members of clustersOf(labels, cells)) {
    cells[0].forEach((first, column) => {
      const values = members.map((row) => row[column]);
      total += typeof first === 'number' ? sumOfSquares(values as number[]) : GAMMA * mismatches(values);
    });
  }
  return total;
}

function sumOfSquares(values: number[]) {
  const mean = sum(values) / values.length;
  return values.reduce((total, value) => total + (value - mean) ** 2, 0);
}

function mismatches(values: Cell[]) {
  return Math.min(...[...new Set(values)].map((level) => values.filter((value) => value !== level).length));
}

function compareCosts(ours: number[], theirs: number[], cells: Cell[][]): Verdict {
  const ratio = cost(ours, cells) / cost(theirs, cells);
  return [`cost × ${ratio.toFixed(4)}`, ratio < 1.01];
}

/** Per row and less a constant, with a Gaussian fitted to each cluster. */
function logLikelihood(labels: number[], points: number[][]) {
  let total = 0;
  for (const members of clustersOf(labels, points)) {
    const share = members.length / points.length;
    total += share * (Math.log(share) - Math.log(determinant(covariance(members))) / 2);
  }
  return total;
}

const kMeans: Workload = {
  title: 'k-means, k = 16, 4 restarts',
  rows: 500_000,
  columns: 16,
  peers: [pythonPeer('scikit-learn', 'partition', 'kmeans')],
  recipe: { clustering: { id: 'kmeans', parameters: { k: 16, restarts: 4 } } },
  run: clusterLabels,
  compare: compareCosts,
};

const mlKMeans = javaScriptPeer('ml-kmeans', (points) => {
  const starts = [1, 2, 3, 4].map((seed) => kmeans(points, 16, { seed }).clusters);
  const costs = starts.map((labels) => cost(labels, points));
  return starts[costs.indexOf(Math.min(...costs))];
});

const mixture: Workload = {
  title: 'Gaussian mixture, full, k = 8',
  rows: 200_000,
  columns: 8,
  isCore: true,
  peers: [pythonPeer('scikit-learn', 'partition', 'gmm')],
  recipe: { clustering: { id: 'gmm', parameters: { k: 8, covariance: 'full' } } },
  run: clusterLabels,
  compare(ours, theirs, points) {
    const gain = logLikelihood(ours, points) - logLikelihood(theirs, points);
    return [`log likelihood of the partition ${gain < 0 ? '' : '+'}${gain.toFixed(3)} a row`, gain > -0.02];
  },
};

export const partition: Workload<Cell>[] = [
  { ...kMeans, isCore: true },
  { ...kMeans, title: `${kMeans.title}, beside JavaScript`, rows: 10_000, peers: [mlKMeans] },
  mixture,
  {
    title: 'k-prototypes, k = 3, 4 restarts',
    rows: 3000,
    columns: 12,
    table: (rows, columns) => mixedTable({ rows, numbers: columns / 2, categories: columns / 2 }).cells,
    peers: [pythonPeer('kmodes', 'partition', 'kprototypes')],
    recipe: { clustering: { id: 'kprototypes', parameters: { k: 3, gamma: GAMMA, restarts: 4 } } },
    run: clusterLabels,
    compare: compareCosts,
  },
];
