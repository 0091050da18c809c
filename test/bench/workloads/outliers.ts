import { rocAuc } from '../quality/outliers';
import type { Workload } from '../workload';

const FARTHEST_SHARE = 0.01;

/** The tables have no labels, so each score is judged by how well it finds the rows farthest from the mean. */
function compare(ours: number[], theirs: number[], points: number[][]): [string, boolean] {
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
  peer: ['scikit-learn forest', 'outliers', 'iforest'],
  recipe: { outliers: { id }, preparation: { scale: 'auto' } },
  run: (stages, recipe) => stages.scores(recipe).value.scores,
  compare,
});

export const outliers: Workload[] = [
  {
    ...besideForest('Isolation forest, 100 trees', 'iforest', 500_000, 16),
    recipe: { outliers: { id: 'iforest' } },
  },
  besideForest('Default outlier score', 'auto', 1_000_000, 15),
];
