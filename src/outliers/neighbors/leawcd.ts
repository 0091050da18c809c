import { t } from '@vscode/l10n';
import { defineTask } from '../../compute/task';
import { autoOutliers } from '../auto/auto';
import { defineOutlierMethod, type OutlierInput } from '../method';
import { tailThreshold } from '../threshold';
import {
  deviationLevels,
  type Entropies,
  entropiesFootprint,
  entropiesOf,
  entropyNeighbors,
  inEuclideanSpace,
  inspectEntropies,
  pointsPerBlock,
} from './entropy';
import { refuseSlowSearch } from './limit';
import { meanOverNeighbors } from './neighborhoods';
import { sparseTailThreshold } from './sparse-tail';

/** Below this, a score is rounding. */
const ROUNDING = 1e-15;

export const leawcd = defineOutlierMethod({
  id: 'leawcd',
  title: 'LEAWCD',
  family: t('Neighbours'),
  summary: t(
    'Rows at an angle to the mean of their neighbours, with columns weighted by local entropy. 0 is ordinary.',
  ),
  source: 'Liu and Xun',
  needs: 'coordinates',
  cost: { time: 'n log n in a few columns, up to n² d in many', memory: 'n (k + d)' },
  parameters: { neighbors: entropyNeighbors },
  // Only Auto's scores, which stand in for one column, are ever negative.
  threshold: (scores) =>
    scores.some((score) => score < 0)
      ? Math.max(autoOutliers.leastOdd ?? 0, autoOutliers.threshold?.(scores) ?? tailThreshold(scores))
      : sparseTailThreshold(scores, tailSteps(scores.length)),
  footprint: (input, { neighbors }) =>
    isBlind(input) ? autoOutliers.footprint(input, {}) : entropiesFootprint(input, neighbors),
  run(given, { neighbors }, compute) {
    if (isBlind(given)) {
      const { scores, notices = [] } = autoOutliers.run(given, {}, compute);
      const message = t("LEAWCD measures angles, which one column doesn't have. These are Auto's scores.");
      return { scores, notices: [{ code: 'one-column', message }, ...notices] };
    }
    const input = inEuclideanSpace(given, compute);
    refuseSlowSearch('LEAWCD', input.space, neighbors, compute, { keepsTies: true });
    const { model, pointOf } = compute.phase(0, 0.95, () => entropiesOf(input, neighbors, compute));
    const byPoint = compute.floats(model.copies.length);
    compute.phase(0.95, 1, () =>
      compute.parallel(measureAngles, { model, scores: byPoint }, byPoint.length, pointsPerBlock(model)),
    );
    const scores = new Float64Array(pointOf.length).map((_, row) => byPoint[pointOf[row]]);
    return { scores, chosen: { neighbors: model.k } };
  },
  inspect: (input, { neighbors }, row, compute) =>
    isBlind(input) ? undefined : inspectEntropies(input, neighbors, row, compute),
});

/** Scaling by range bounds an outlier's angle, so a small table, whose own angles are wide, gets fewer steps. */
function tailSteps(rowCount: number): number {
  return Math.min(1.75, Math.max(1, Math.log10(rowCount) / 1.8));
}

function isBlind({ features, space, isDistanceChosen }: OutlierInput): boolean {
  const { numberNames, categories } = space.coordinates;
  return (isDistanceChosen ? numberNames.length + categories.length : features.columns.length) < 2;
}

/** 1 less the weighted cosine between a point and its neighbours' mean, with every column on [1, 2]. */
const measureAngles = defineTask(
  'leawcd.angles',
  ({ model, scores }: { model: Entropies; scores: Float64Array }, { start, end }) => {
    const { starts, members, copies, lows, ranges } = model;
    const { values, stride, numberWidth, categories } = model.tree.points;
    const [levels, means] = [0, 1].map(() => new Float64Array(stride));
    const varying = ranges.flatMap((range, slot) => (range > 0 ? slot : []));
    const coded = categories.map((_, i) => numberWidth + i);
    // Constant columns are left out, unless a lone column needs one to make an angle with.
    const base = varying.length + coded.length < 2 ? 1 : 0;

    for (let point = start; point < end; point++) {
      const size = meanOverNeighbors(model, point, values, means);
      deviationLevels(model, point, levels);
      let [product, ownSquares, meanSquares] = [base, base, base];
      const add = (own: number, mean: number): void => {
        product += own * mean;
        ownSquares += own * own;
        meanSquares += mean * mean;
      };
      for (const slot of varying) {
        const weight = Math.max(1, levels[slot]);
        add(
          weight * (1 + (values[point * stride + slot] - lows[slot]) / ranges[slot]),
          weight * (1 + (means[slot] - lows[slot]) / ranges[slot]),
        );
      }
      // A category counts as two columns: whether a row has the point's own level, and whether it has another.
      for (const slot of coded) {
        let alike = copies[point] - 1;
        for (let at = starts[point]; at < starts[point + 1]; at++)
          if (values[members[at] * stride + slot] === values[point * stride + slot])
            alike += copies[members[at]];
        add(2, 1 + alike / size);
        add(1, 2 - alike / size);
      }
      const score = 1 - product / Math.sqrt(ownSquares * meanSquares);
      scores[point] = score > ROUNDING ? score : 0;
    }
  },
);
