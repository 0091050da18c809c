// The outlier stages: all rows at once, or each group of a column by itself.
import { t } from '@vscode/l10n';
import { indicesWhere, largest } from '../../core/arrays';
import { type ParameterValues, settingsFor } from '../../core/parameters';
import type { OutlierInput, OutlierScores } from '../../outliers/method';
import { runScoring } from '../../outliers/run';
import { tailThreshold } from '../../outliers/threshold';
import { featuresOfRows } from '../../space/features';
import { lookUp, outlierMethods } from '../catalog';
import type { Recipe } from '../recipe/recipe';
import type { Staged } from '../stage-cache';
import type { Stages } from '../stages';
import { peerGroups } from './peer-groups';

/** A score is NaN for a row whose group is too small. */
export interface FittedScores extends OutlierScores {
  parameters: ParameterValues;
  /** The one that the scores suggest. */
  threshold: number;
}

export interface Flags {
  threshold: number;
  /** Rows of the space, ascending. */
  rows: Int32Array;
}

export function scoreRows(stages: Stages, recipe: Recipe): Staged<FittedScores> {
  const { compute } = stages;
  const method = lookUp(outlierMethods, recipe.outliers.id);
  const settings = settingsFor(method, recipe.outliers.parameters);
  const { id, value } = peerGroups(stages, recipe);
  const { groups, groupOf } = value;
  return stages.run(t('Scoring outliers'), 'fit', ['scores', id, method.id, settings, recipe.seed], () => {
    const scores = new Float64Array(groupOf.length).fill(NaN);
    const results = groups.map((members, group) =>
      compute.scratch(() => {
        const input = outlierInput(stages, recipe, group, 'briefly');
        const result = compute.phase(group / groups.length, (group + 1) / groups.length, () =>
          runScoring(method, input, settings, compute),
        );
        for (let i = 0; i < members.length; i++) scores[members[i]] = result.scores[i];
        return result;
      }),
    );
    const notices = new Map(
      results.flatMap((result) => result.notices ?? []).map((notice) => [notice.code, notice]),
    );
    return {
      scores,
      parameters: { ...settings, ...results[0].chosen } as ParameterValues,
      threshold: Math.max(method.leastOdd ?? -Infinity, method.threshold?.(scores) ?? tailThreshold(scores)),
      notices: [...value.notices, ...notices.values()],
    };
  });
}

/** The rows above the threshold: the user's, the one that leaves their count, or else the suggested one. */
export function flagRows(
  { scores, threshold: suggested }: FittedScores,
  { count, threshold = suggested }: Recipe['outliers'],
): Flags {
  if (count === undefined)
    return { threshold, rows: indicesWhere(scores.length, (row) => scores[row] > threshold) };
  const ranked = largest(scores, count + 1);
  return {
    threshold: scores[ranked[ranked.length - 1]],
    rows: Int32Array.from(ranked.slice(0, count)).sort(),
  };
}

/** What a method gets for one group. With many groups, only what is asked for `lastingly` is cached. */
export function outlierInput(
  stages: Stages,
  recipe: Recipe,
  group: number,
  keep: 'briefly' | 'lastingly',
): OutlierInput {
  const { cache, compute } = stages;
  const { seed, distance, preparation, outliers } = recipe;
  const { id, value } = peerGroups(stages, recipe);
  const cached: OutlierInput['cached'] = (key, work) =>
    keep === 'briefly' && outliers.within !== undefined
      ? work()
      : cache.get(['method', id, group, ...key], work).value;
  const isDistanceChosen =
    recipe.pairs.length > 0 ||
    distance.id !== 'auto' ||
    preparation.scale !== 'auto' ||
    preparation.varianceShare !== undefined;
  const whole = { space: stages.space(recipe).value.space, features: stages.features(recipe).value };
  const own =
    outliers.within === undefined
      ? whole
      : cached(['group'], () => ({
          space: stages.spaceOfRows(stages.space(recipe).value, value.groups[group]),
          features: featuresOfRows(whole.features, value.groups[group], compute),
        }));
  return { ...own, isDistanceChosen, seed, cached };
}
