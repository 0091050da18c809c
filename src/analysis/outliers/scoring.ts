// The outlier stages: all rows at once, or each group of a column by itself.
import { t } from '@vscode/l10n';
import { groupByKey, indices, indicesWhere, largest, membersOf } from '../../core/arrays';
import { InputError } from '../../core/errors';
import type { Notice } from '../../core/notice';
import { type ParameterValues, settingsFor } from '../../core/parameters';
import { formatCount, listOf, quoted } from '../../core/wording';
import type { OutlierInput, OutlierScores } from '../../outliers/method';
import { runScoring } from '../../outliers/run';
import { tailThreshold } from '../../outliers/threshold';
import { featuresOfRows } from '../../space/features';
import type { Table } from '../../table/table';
import { lookUp, outlierMethods } from '../catalog';
import type { Recipe } from '../recipe/recipe';
import type { Staged } from '../stage-cache';
import type { Stages } from '../stages';

/** A score is NaN for a row whose group is too small. */
export interface FittedScores extends OutlierScores {
  parameters: ParameterValues;
  /** The one that the scores suggest. */
  threshold: number;
}

/** Rows of the space that are judged against each other, ascending. */
export interface PeerGroups {
  groups: Int32Array[];
  /** Each row's group, or -1. */
  groupOf: Int32Array;
  notices: Notice[];
}

export interface Flags {
  threshold: number;
  /** Rows of the space, ascending. */
  rows: Int32Array;
}

const FEWEST_ROWS = 3;
const FEWEST_IN_A_GROUP = 5;
const MOST_GROUPS = 2000;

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

export function peerGroups(stages: Stages, recipe: Recipe): Staged<PeerGroups> {
  const { within } = recipe.outliers;
  const table = stages.table(recipe).value;
  const { id, value } = stages.space(recipe);
  const { rows } = value.prepared;
  if (rows.length < FEWEST_ROWS)
    throw new InputError('too-few-rows', t('Finding outliers takes at least three rows.'));
  return stages.cache.get(['groups', id, recipe.distance.id, within], () =>
    within === undefined
      ? { groups: [indices(rows.length)], groupOf: new Int32Array(rows.length), notices: [] }
      : groupsWithin(table, rows, within),
  );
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
          space: stages.spaceOfRows(recipe, value.groups[group]),
          features: featuresOfRows(whole.features, value.groups[group], compute),
        }));
  return { ...own, isDistanceChosen, seed, cached };
}

function groupsWithin({ columns }: Table, rows: Int32Array, name: string): PeerGroups {
  const column = columns.find((candidate) => candidate.name === name);
  if (!column) throw new InputError('unknown-column', t('There is no column called {0}.', quoted(name)));
  if (!('codes' in column) || column.levels.length > MOST_GROUPS) {
    throw new InputError(
      'within',
      t(
        '{0} must be a category of up to {1} levels to group by. Give it a type, or cut it into bins.',
        quoted(name),
        formatCount(MOST_GROUPS),
      ),
    );
  }
  // Rows without a level make one more group.
  const titles = [...column.levels, t('(missing)')];
  const byLevel = groupByKey(
    rows.map((row) => (column.codes[row] < 0 ? column.levels.length : column.codes[row])),
    titles.length,
  );
  const all = titles.map((title, level) => ({ title, members: membersOf(byLevel, level) }));
  const groups = all.map(({ members }) => members).filter(({ length }) => length >= FEWEST_IN_A_GROUP);
  if (groups.length === 0)
    throw new InputError(
      'within',
      t('No group of {0} has the {1} rows that scoring takes.', quoted(name), FEWEST_IN_A_GROUP),
    );

  const groupOf = new Int32Array(rows.length).fill(-1);
  groups.forEach((members, group) => members.forEach((row) => (groupOf[row] = group)));
  const small = all
    .filter(({ members: { length } }) => length > 0 && length < FEWEST_IN_A_GROUP)
    .map(({ title }) => title);
  const message = t('Groups of fewer than {0} rows are not scored: {1}.', FEWEST_IN_A_GROUP, listOf(small));
  return { groups, groupOf, notices: small.length > 0 ? [{ code: 'small-groups', message }] : [] };
}
