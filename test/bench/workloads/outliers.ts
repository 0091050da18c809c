import { type Peer, pythonPeer, rPeer } from '../peer';
import { rocAuc } from '../quality/outliers';
import { sameValues, type Verdict, type Workload } from '../workload';

const FARTHEST_SHARE = 0.01;

const scikitLof = pythonPeer('scikit-learn', 'outliers', 'lof');
const scores: Workload['run'] = (stages, recipe) => stages.scores(recipe).value.scores;

const lof = (rows: number, columns: number, ...otherPeers: Peer[]): Workload => ({
  title: 'LOF, 20 neighbours',
  rows,
  columns,
  isCore: true,
  peers: [scikitLof, ...otherPeers],
  recipe: { outliers: { id: 'lof' } },
  run: scores,
  // Equally near neighbours may be taken in either order.
  compare: (ours, theirs) => sameValues('scores', ours, theirs, 0.999),
});

const entropyMethod = (id: string, title: string): Workload => ({
  title,
  rows: 50_000,
  columns: 16,
  peers: [scikitLof],
  recipe: { preparation: {}, outliers: { id } },
  run: scores,
  compare: (ours, theirs) => [
    'not compared: no peer has this method, so the nearest, LOF, is timed',
    ours.length === theirs.length && ours.every(Number.isFinite),
  ],
});

/** The tables have no labels, so each score is judged by how well it finds the rows farthest from the mean. */
function compare(ours: number[], theirs: number[], points: number[][]): Verdict {
  const center = points[0].map(
    (_, i) => points.reduce((total, point) => total + point[i], 0) / points.length,
  );
  const distances = points.map((point) => Math.hypot(...point.map((value, i) => value - center[i])));
  const limit = Float64Array.from(distances).sort()[Math.floor((1 - FARTHEST_SHARE) * points.length)];
  const isFar = distances.map((distance) => distance >= limit);
  const [own, peer] = [ours, theirs].map((scores) => rocAuc(scores, isFar));
  return [`ROC-AUC for the farthest 1%: ${own.toFixed(4)} against ${peer.toFixed(4)}`, own > peer - 0.005];
}

const besideForest = (title: string, id: string, rows: number, columns: number): Workload => ({
  title,
  rows,
  columns,
  peers: [pythonPeer('scikit-learn forest', 'outliers', 'iforest')],
  recipe: { outliers: { id }, preparation: { scale: 'auto' } },
  run: scores,
  compare,
});

export const outliers: Workload[] = [
  lof(50_000, 16),
  lof(20_000, 128),
  // R's k-d tree is a rival only in few columns.
  lof(300_000, 3, rPeer('dbscan', 'lof')),
  entropyMethod('leawcd', 'LEAWCD, 7 neighbours, one search'),
  entropyMethod('spod', 'SPOD, 7 neighbours, two searches'),
  {
    ...besideForest('Isolation forest, 100 trees', 'iforest', 500_000, 16),
    isCore: true,
    recipe: { outliers: { id: 'iforest' } },
  },
  besideForest('Default outlier score', 'auto', 1_000_000, 15),
];
