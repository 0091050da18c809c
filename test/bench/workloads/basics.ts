import { covariance, determinant } from 'ml-matrix';
import type { Workload } from '../workload';

function sumOfSquares(labels: number[], points: number[][]) {
  const groups = new Map<number, number[][]>();
  labels.forEach((label, row) => groups.get(label)?.push(points[row]) ?? groups.set(label, [points[row]]));
  let total = 0;
  for (const members of groups.values()) {
    points[0].forEach((_, column) => {
      const mean = members.reduce((sum, point) => sum + point[column], 0) / members.length;
      for (const point of members) total += (point[column] - mean) ** 2;
    });
  }
  return total;
}

/** Per row and less a constant, with a Gaussian fitted to each cluster. */
function logLikelihood(labels: number[], points: number[][]) {
  let total = 0;
  for (const cluster of new Set(labels)) {
    const members = points.filter((_, row) => labels[row] === cluster);
    const share = members.length / points.length;
    total += share * (Math.log(share) - Math.log(determinant(covariance(members))) / 2);
  }
  return total;
}

const lof = (rows: number, columns: number): Workload => ({
  title: 'LOF, 20 neighbours',
  rows,
  columns,
  peer: ['scikit-learn', 'basics', 'lof'],
  recipe: { outliers: { id: 'lof' } },
  run: (stages, recipe) => stages.scores(recipe).value.scores,
  compare(ours, theirs) {
    // Equally near neighbours may be taken in either order.
    const same = ours.filter((score, row) => Math.abs(score - theirs[row]) < 1e-6).length / ours.length;
    return [`${(100 * same).toFixed(2)}% of scores within 1e-6`, same > 0.999];
  },
});

const entropyMethod = (id: string, title: string): Workload => ({
  title,
  rows: 50_000,
  columns: 16,
  peer: ['scikit-learn', 'basics', 'lof'],
  recipe: { preparation: {}, outliers: { id } },
  run: (stages, recipe) => stages.scores(recipe).value.scores,
  compare: (ours, theirs) => [
    'not compared: no peer has this method, so the nearest, LOF, is timed',
    ours.length === theirs.length && ours.every(Number.isFinite),
  ],
});

export const basics: Workload[] = [
  {
    title: 'k-means, k = 16, 4 restarts',
    rows: 500_000,
    columns: 16,
    peer: ['scikit-learn', 'basics', 'kmeans'],
    recipe: { clustering: { id: 'kmeans', parameters: { k: 16, restarts: 4 } } },
    run: (stages, recipe) => stages.clusters(recipe).value.labels,
    compare(ours, theirs, points) {
      const ratio = sumOfSquares(ours, points) / sumOfSquares(theirs, points);
      return [`sum of squares × ${ratio.toFixed(4)}`, ratio < 1.01];
    },
  },
  {
    title: 'Gaussian mixture, full, k = 8',
    rows: 200_000,
    columns: 8,
    peer: ['scikit-learn', 'basics', 'gmm'],
    recipe: { clustering: { id: 'gmm', parameters: { k: 8, covariance: 'full' } } },
    run: (stages, recipe) => stages.clusters(recipe).value.labels,
    compare(ours, theirs, points) {
      const gain = logLikelihood(ours, points) - logLikelihood(theirs, points);
      return [`log likelihood of the partition ${gain < 0 ? '' : '+'}${gain.toFixed(3)} a row`, gain > -0.02];
    },
  },
  lof(50_000, 16),
  lof(20_000, 128),
  lof(300_000, 3),
  entropyMethod('leawcd', 'LEAWCD, 7 neighbours, one search'),
  entropyMethod('spod', 'SPOD, 7 neighbours, two searches'),
  {
    title: 'Reading a CSV',
    rows: 1_000_000,
    columns: 15,
    peer: ['pandas', 'basics', 'read'],
    fromBytes: true,
    run: (stages, recipe) => [stages.table(recipe).value.rowCount],
    compare: ([ours], [theirs]) => [`${ours} rows`, ours === theirs],
  },
];
