// The recipe's pairs, found in today's table and sorted into those that can be used and those that can't.
import { hash } from 'node:crypto';
import { t } from '@vscode/l10n';
import { placeIn } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import type { Pair } from '../../core/pairs';
import { formatCount, listOf } from '../../core/wording';
import { markedRows } from '../../learn/groups';
import { contradictions } from '../../learn/repair';
import { distinctPoints } from '../../space/duplicates';
import { selectPoints } from '../../space/points';
import type { Recipe } from '../recipe/recipe';
import { rowsOfKeys } from '../recipe/row-keys';
import type { Staged } from '../stage-cache';
import type { Stages } from '../stages';

export interface FoundPair {
  /** The table's rows. */
  rows: (number | undefined)[];
  /** In the space's rows, if both take part. */
  pair?: Pair;
  problem?: 'missing' | 'contradictory';
}

export interface ResolvedPairs {
  /** One for each of the recipe's. */
  found: FoundPair[];
  /** Each once, and none contradicting another. */
  kept: Pair[];
  notices: Notice[];
}

/** Stages ask for the pairs many times over, and there may be many thousands. */
const digests = new WeakMap<object, string>();

export function resolvePairs(stages: Stages, recipe: Recipe): Staged<ResolvedPairs> {
  if (recipe.pairs.length === 0) return { id: 0, value: { found: [], kept: [], notices: [] } };
  if (!digests.has(recipe.pairs)) digests.set(recipe.pairs, hash('sha256', JSON.stringify(recipe.pairs)));
  const { id, value } = stages.untaught(recipe);
  return stages.run(t('Finding the pairs'), 'prepare', ['pairs', id, digests.get(recipe.pairs)], () => {
    const { rows: spaceRows } = value.prepared;
    const tableRows = rowsOfKeys(
      stages,
      recipe,
      recipe.pairs.flatMap(({ a, b }) => [a, b]),
    );
    const found = recipe.pairs.map(({ relation }, i): FoundPair => {
      const rows = tableRows.slice(2 * i, 2 * i + 2);
      const [a, b] = rows.map((row) => placeIn(spaceRows, row));
      const takesPart = a !== undefined && b !== undefined;
      return takesPart ? { rows, pair: { a, b, same: relation === 'same' } } : { rows, problem: 'missing' };
    });

    // Rows that are the same in every feature are one row to any distance, so they can't be told apart.
    const marked = markedRows(found.flatMap(({ pair }) => pair ?? []));
    const pointOf = stages.compute.scratch(
      () => distinctPoints(selectPoints(value.space.points, marked, stages.compute), stages.compute).pointOf,
    );
    const points = new Map(marked.map((row, i) => [row, pointOf[i]]));
    const onPoints = ({ a, b, same }: Pair): Pair => ({ a: points.get(a) ?? 0, b: points.get(b) ?? 0, same });
    const wrong = new Set(
      contradictions(once(found.flatMap(({ pair }) => (pair ? onPoints(pair) : [])))).map(nameOf),
    );
    for (const each of found)
      if (each.pair && wrong.has(nameOf(onPoints(each.pair)))) each.problem = 'contradictory';

    const kept = once(
      found.flatMap(({ pair, problem }) => (pair && !problem && pair.a !== pair.b ? pair : [])),
    );
    return { found, kept, notices: pairNotices(found) };
  });
}

export function listPairs(pairs: FoundPair[]): string {
  return listOf(pairs.map(({ rows }) => rows.map((row) => (row === undefined ? '?' : row + 1)).join('–')));
}

function nameOf({ a, b, same }: Pair): string {
  return `${Math.min(a, b)} ${Math.max(a, b)} ${same}`;
}

function once(pairs: Pair[]): Pair[] {
  return [...new Map(pairs.map((pair) => [nameOf(pair), pair])).values()];
}

function pairNotices(found: FoundPair[]): Notice[] {
  const [missing, contradictory] = ['missing', 'contradictory'].map((kind) =>
    found.filter(({ problem }) => problem === kind),
  );
  const notices: Notice[] = [];
  if (missing.length > 0) {
    const message = t(
      'Pairs that name a row which has changed, is gone or takes no part are not used ({0}): rows {1}.',
      formatCount(missing.length),
      listPairs(missing),
    );
    notices.push({ code: 'missing-pairs', message });
  }
  if (contradictory.length > 0) {
    const message = t(
      'Pairs that are contradictory, going against other pairs or parting identical rows, are not used ({0}): rows {1}.',
      formatCount(contradictory.length),
      listPairs(contradictory),
    );
    notices.push({ code: 'contradictory-pairs', message });
  }
  return notices;
}
