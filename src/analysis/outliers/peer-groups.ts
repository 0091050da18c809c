import { t } from '@vscode/l10n';
import { groupByKey, indices, membersOf } from '../../core/arrays';
import { InputError } from '../../core/errors';
import type { Notice } from '../../core/notice';
import { formatCount, listOf, quoted } from '../../core/wording';
import type { Table } from '../../table/table';
import type { Recipe } from '../recipe/recipe';
import type { Staged } from '../stage-cache';
import type { Stages } from '../stages';

/** Rows of the space that are judged against each other, ascending. */
export interface PeerGroups {
  groups: Int32Array[];
  /** Each row's group, or -1. */
  groupOf: Int32Array;
  notices: Notice[];
}

const FEWEST_ROWS = 3;
const FEWEST_IN_A_GROUP = 5;
const MOST_GROUPS = 2000;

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
