import { t } from '@vscode/l10n';
import { autoClustering } from '../../cluster/auto/auto';
import { findRespondents } from '../../cluster/auto/respondents';
import { SAMPLE_ROWS } from '../../cluster/choose-k';
import { kmeans } from '../../cluster/partition/kmeans';
import type { Compute } from '../../compute/compute';
import { indices, largest } from '../../core/arrays';
import { InputError } from '../../core/errors';
import { pairsAmong } from '../../core/pairs';
import type { ParameterValues } from '../../core/parameters';
import { formatCount } from '../../core/wording';
import { calinskiHarabasz, daviesBouldin, findCentroids } from '../../evaluate/centroids';
import { meanSilhouette } from '../../evaluate/silhouette';
import { distinctPoints } from '../../space/duplicates';
import { precomputed } from '../../space/stored';
import { clusteringMethods, lookUp } from '../catalog';
import type { SweepResult } from './results';
import type { FittedClusters } from './clusters';
import { describeCriterion, orNull } from './criteria';
import { gapStatistic, partitionBic, pointsForModels } from './model-criteria';
import type { Recipe } from '../recipe/recipe';
import type { Stages } from '../stages';
import { sampleRows, someRows, type Subject, subjectOf } from './subject';
import { stepThrough, withTrials } from './trials';

const CURVES = ['sumOfSquares', 'silhouette', 'calinskiHarabasz', 'daviesBouldin', 'bic', 'gap'] as const;
type Point = Record<(typeof CURVES)[number] | 'gapError' | 'k', number>;

const TRIED_AT_A_TIME = 10;
const MOST_CLUSTERS = 30;

interface SweepPlan {
  method: string;
  parameters: ParameterValues;
  mostClusters: number;
  /** The rows that Auto sets apart as non-response took no part in its choice of k. */
  respondentsOnly: boolean;
}

export function sweepClusterCounts(stages: Stages, recipe: Recipe): SweepResult {
  const plan = planSweep(stages.clusters(recipe).value, recipe.clustering.parameters);
  const { id, value } = subjectOf(stages, recipe, lookUp(clusteringMethods, plan.method).learns);
  // Keyed on the plan, so that picking a k from the curves doesn't draw them again.
  return stages.report(t('Trying other numbers of clusters'), ['sweep', id, plan], () =>
    measureCurves(value.subject, plan, stages.compute),
  );
}

/** The current method if it takes a number of clusters, and otherwise k-means. */
function planSweep({ method, sizes }: FittedClusters, given: ParameterValues): SweepPlan {
  const isAuto = method.id === autoClustering.id;
  const isOwn = !isAuto && 'k' in method.parameters;
  const kept = Object.entries(given).filter(([name]) => isOwn && name !== 'k' && name !== 'threshold');
  return {
    method: (isOwn ? method : kmeans).id,
    parameters: Object.fromEntries(kept),
    mostClusters: Math.min(MOST_CLUSTERS, TRIED_AT_A_TIME * Math.ceil((sizes.length + 1) / TRIED_AT_A_TIME)),
    respondentsOnly: isAuto,
  };
}

function measureCurves(whole: Subject, plan: SweepPlan, compute: Compute): SweepResult {
  const method = lookUp(clusteringMethods, plan.method);
  const eligible = plan.respondentsOnly ? findRespondents(whole.features) : indices(whole.space.rowCount);
  const pairs = whole.pairs && pairsAmong(whole.pairs, eligible);
  const among = { ...whole, space: { ...whole.space, rowCount: eligible.length }, pairs };
  const rows = sampleRows(among, SAMPLE_ROWS).map((i) => eligible[i]);
  const subject = someRows(whole, rows, compute);
  const { coordinates } = subject.space;
  const stored = compute.phase(0, 0.05, () => precomputed(subject.space, compute));
  const { points: modelled, notices } = compute.phase(0.05, 0.1, () => pointsForModels(coordinates, compute));
  const space = modelled === coordinates ? subject.space : { ...stored, coordinates: modelled };

  const distinct = distinctPoints(coordinates, compute, plan.mostClusters).firstRows.length;
  const most = Math.max(1, Math.min(rows.length - 1, distinct));
  const ks = Array.from({ length: most }, (_, i) => i + 1);
  const points = withTrials({ ...subject, space }, compute, (trial) =>
    compute.phase(0.1, 1, () =>
      stepThrough(ks, compute, (k): Point => {
        const fitted = compute.phase(0, 0.4, () => trial(method, { ...plan.parameters, k }));
        if (fitted instanceof InputError) throw fitted;
        const { labels } = fitted;
        const centroids = findCentroids(coordinates, labels, compute);
        const { gap, error } = compute.phase(0.4, 0.8, () =>
          gapStatistic(modelled, labels, whole.seed, compute),
        );
        return {
          k,
          sumOfSquares: centroids.squaredErrors,
          silhouette: compute.phase(0.8, 0.9, () => meanSilhouette(stored, labels, compute)),
          calinskiHarabasz: calinskiHarabasz(centroids),
          daviesBouldin: daviesBouldin(centroids, compute),
          bic: compute.phase(0.9, 1, () => partitionBic(modelled, labels, compute)),
          gap,
          gapError: error,
        };
      }),
    ),
  );

  if (rows.length < eligible.length) {
    const message = t('The curves over k are measured on a sample of {0} rows.', formatCount(rows.length));
    notices.push({ code: 'sweep-sample', message });
  }
  const curves = CURVES.map((id) => ({
    ...describeCriterion(id),
    values: points.map((point) => orNull(point[id])),
    bestK: bestPoint(id, points)?.k ?? null,
  }));
  return { method: method.id, ks, curves, notices };
}

function bestPoint(id: (typeof CURVES)[number], points: Point[]): Point | undefined {
  const highest = (score: (point: Point) => number): Point | undefined =>
    largest(points.map(score), 1).map((i) => points[i])[0];
  // The first k that the next doesn't beat by more than its standard error.
  if (id === 'gap')
    return points.slice(0, -1).find(({ gap }, i) => gap >= points[i + 1].gap - points[i + 1].gapError);
  if (id !== 'sumOfSquares')
    return highest((point) => (describeCriterion(id).better === 'higher' ? 1 : -1) * point[id]);
  // It always falls, so take the elbow: the point farthest below the line between the curve's ends.
  const [first, last] = [points[0], points[points.length - 1]];
  const slope = (last[id] - first[id]) / (last.k - first.k);
  return points.length > 2 ? highest((point) => slope * point.k - point[id]) : undefined;
}
