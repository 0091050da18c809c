import { t } from '@vscode/l10n';
import { findRespondents } from '../../cluster/auto/respondents';
import type { Compute } from '../../compute/compute';
import { argMax, placeIn } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import type { Pair } from '../../core/pairs';
import { randomIndex, seededRandom } from '../../core/random';
import { formatCount } from '../../core/wording';
import { nextQuestions } from '../../learn/questions';
import { plausibleCounts } from '../../learn/taught/taught-auto';
import { columnTerms, distanceShares, measureFrom, type Space } from '../../space/space';
import { namedRow, valueAt } from '../../table/cells';
import { type FoundPair, listPairs } from './pairs';
import type { Recipe } from '../recipe/recipe';
import type { RowName } from '../results';
import { keysOfRows } from '../recipe/row-keys';
import type { Stages } from '../stages';
import type { PairStatus, Question, TeachResult } from './results';

const LISTED = 200;
const CELLS_SHOWN = 40;
const WEIGHING_PAIRS = 2000;

/** `skipped` are rows of the table. */
export function askQuestions(stages: Stages, recipe: Recipe, skipped: number[], count: number): Question[] {
  const { compute } = stages;
  const table = stages.table(recipe).value;
  const { space, prepared } = stages.untaught(recipe).value;
  const input = stages.clusteringInput(recipe, true);
  const { k } = recipe.clustering.parameters;
  const [skippedRows, respondents] = [new Set(skipped), findRespondents(prepared)];
  const quiz = {
    points: space.coordinates,
    pairs: input.pairs ?? [],
    k: typeof k === 'number' ? k : plausibleCounts(input, compute)[0],
    isKnownCount: typeof k === 'number',
    // Nobody can tell where a row belongs that was mostly left blank.
    isAskable: (row: number) =>
      !skippedRows.has(prepared.rows[row]) && placeIn(respondents, row) !== undefined,
    seed: recipe.seed,
  };
  const { columns } = stages.features(recipe).value;
  return nextQuestions(quiz, count, compute).map(([a, b]): Question => {
    const rows = [prepared.rows[a], prepared.rows[b]];
    const shares = new Map(distanceShares(space, a, b, compute).slice(0, CELLS_SHOWN));
    const shown =
      columns.length > CELLS_SHOWN && !recipe.preparation.varianceShare
        ? columns.filter(({ name }) => shares.has(name))
        : columns.slice(0, CELLS_SHOWN);
    const [first, second] = keysOfRows(stages, recipe, rows);
    return {
      rows: [namedRow(table, rows[0]), namedRow(table, rows[1])],
      keys: [first, second],
      cells: shown.map((column) => ({
        column: column.name,
        values: [valueAt(column, rows[0]), valueAt(column, rows[1])],
        share: shares.get(column.name) ?? 0,
      })),
    };
  });
}

export function describeTeaching(stages: Stages, recipe: Recipe): Omit<TeachResult, 'moved'> {
  const table = stages.table(recipe).value;
  const { found, kept, notices } = stages.pairs(recipe).value;
  const { labels } = stages.clusters(recipe).value;
  const counts = { met: 0, unmet: 0, contradictory: 0, missing: 0, same: 0, different: 0 };
  const all = found.map((each, index) => {
    const entry = { index, relation: recipe.pairs[index].relation, status: statusOf(each, labels) };
    counts[entry.status]++;
    counts[entry.relation]++;
    return entry;
  });
  const named = (row: number | undefined): RowName | null =>
    row === undefined ? null : namedRow(table, row);
  const listed = [false, true].flatMap((met) =>
    all
      .filter(({ status }) => (status === 'met') === met)
      .slice(-LISTED)
      .reverse(),
  );
  const { space } = stages.space(recipe, 'clustering').value;
  return {
    weights: columnWeights(space, stages.compute),
    threshold: partingDistance(stages.space(recipe).value.space, kept, stages.compute),
    counts,
    pairs: listed.map((entry): PairStatus => ({
      ...entry,
      rows: [named(found[entry.index].rows[0]), named(found[entry.index].rows[1])],
    })),
    notices: [...notices, ...unmetNotices(found, labels)],
  };
}

export function unmetNotices(found: FoundPair[], labels: Int32Array): Notice[] {
  const unmet = found.filter((each) => statusOf(each, labels) === 'unmet');
  if (unmet.length === 0) return [];
  return [
    {
      code: 'unmet-pairs',
      message: t(
        'The clusters go against some pairs ({0}): rows {1}.',
        formatCount(unmet.length),
        listPairs(unmet),
      ),
    },
  ];
}

function statusOf({ pair, problem }: FoundPair, labels: Int32Array): PairStatus['status'] {
  if (problem || !pair) return problem ?? 'missing';
  return pair.same === (pair.a === pair.b || (labels[pair.a] >= 0 && labels[pair.a] === labels[pair.b]))
    ? 'met'
    : 'unmet';
}

/** Each column's share of the distance between random rows, which serves whichever way the distance was learned. */
function columnWeights(space: Space, compute: Compute): TeachResult['weights'] {
  const random = seededRandom(0);
  const pairs = Array.from({ length: WEIGHING_PAIRS }, (): [number, number] => [
    randomIndex(random, space.rowCount),
    randomIndex(random, space.rowCount),
  ]);
  return columnTerms(space, pairs, compute).map(([name, weight]) => ({ name, weight }));
}

/** Midway between the two distances where the most pairs of each kind fall on their own side. */
function partingDistance(space: Space, pairs: Pair[], compute: Compute): number | null {
  if (pairs.length === 0) return null;
  const out = compute.floats(1);
  const sorted = pairs
    .map(({ a, b, same }) => ({
      same,
      distance: measureFrom(space, a, { start: b, end: b + 1 }, out, compute)[0],
    }))
    .sort((x, y) => x.distance - y.distance);
  const sameCount = pairs.filter(({ same }) => same).length;
  let gain = 0;
  const inside = argMax([
    0,
    ...sorted.map(({ same }) => (gain += same ? 1 / sameCount : -1 / (pairs.length - sameCount))),
  ]);
  const last = inside > 0 ? sorted[inside - 1].distance : 0;
  return (last + (sorted.at(inside)?.distance ?? last)) / 2;
}
