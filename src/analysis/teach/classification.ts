// Filling in the label column's empty cells. The conventions are those of results.ts.
import { t } from '@vscode/l10n';
import { countKeys, indicesWhere, largest } from '../../core/arrays';
import { InputError } from '../../core/errors';
import type { Notice } from '../../core/notice';
import { settingsFor } from '../../core/parameters';
import { formatCount, quoted } from '../../core/wording';
import { type Ballot, crossValidate, MOST_TESTED, type Validation, voteNearest } from '../../learn/classify';
import type { Space } from '../../space/space';
import { rowName } from '../../table/cells';
import type { CategoryColumn, Table } from '../../table/table';
import { distances, lookUp } from '../catalog';
import { gatherPairs } from './new-pairs';
import type { Recipe } from '../recipe/recipe';
import type { RowName } from '../results';
import type { Stages } from '../stages';

export interface ClassificationResult {
  column: string;
  /** The id of the distance that was used. */
  distance: string;
  /** The first 200. `votes` is how many of the three nearest labelled rows have the label. */
  predictions: (RowName & { label: string; votes: number })[];
  total: number;
  /** Of all the predictions, the commonest first. */
  counts: { label: string; count: number }[];
  /** Null with fewer than two labelled rows. */
  crossValidation: Validation;
  notices: Notice[];
}

/** `classes` and the ballot have an entry for each row of the space, and `asked` lists those without a label. */
interface Election extends Ballot {
  column: CategoryColumn;
  /** The recipe with the labels' pairs added. */
  taught: Recipe;
  rows: Int32Array;
  classes: Int32Array;
  asked: Int32Array;
  id: number;
  notices: Notice[];
}

const LISTED = 200;

export function describeClassification(stages: Stages, recipe: Recipe): ClassificationResult {
  const { compute } = stages;
  // Pairs that come from labels are not the user's to mend, so only the recipe's own are remarked on.
  const ownPairs = stages.pairs(recipe).value;
  const { column, taught, rows, classes, asked, winners, votes, id, notices } = elect(stages, recipe);
  const table = stages.table(taught).value;
  const { space, prepared, distance, notices: spaceNotices } = stages.space(taught).value;
  const spaceWithout = (hidden: Int32Array): Space => {
    if (!prepared.pairs) return space;
    const unseen = new Set(hidden);
    const pairs = prepared.pairs.filter(({ a, b }) => !unseen.has(a) && !unseen.has(b));
    return distance.build({ ...prepared, pairs }, settingsFor(distance, recipe.distance.parameters), compute);
  };
  const validation = stages.run(t('Testing the predictions'), 'assess', ['validation', id, recipe.seed], () =>
    crossValidate(classes, spaceWithout, recipe.seed, compute),
  );

  const counts = countKeys(winners, column.levels.length);
  const message = t('The predictions are tested on a sample of {0} labelled rows.', formatCount(MOST_TESTED));
  const sampled = rows.length - asked.length > MOST_TESTED ? [{ code: 'validation-sample', message }] : [];
  return {
    column: column.name,
    distance: distance.id,
    predictions: Array.from(asked.subarray(0, LISTED), (i) => ({
      row: rows[i],
      name: rowName(table, rows[i]),
      label: column.levels[winners[i]],
      votes: votes[i],
    })),
    total: asked.length,
    counts: largest(counts, counts.length)
      .map((level) => ({ label: column.levels[level], count: counts[level] }))
      .filter(({ count }) => count > 0),
    crossValidation: validation.value,
    notices: [...spaceNotices, ...ownPairs.notices, ...notices, ...sampled],
  };
}

/** One for each row of the table; null where the row has a label already, or takes no part. */
export function predictLabels(stages: Stages, recipe: Recipe): (string | null)[] {
  const { column, rows, asked, winners } = elect(stages, recipe);
  const labels = new Array<string | null>(column.codes.length).fill(null);
  for (const i of asked) labels[rows[i]] = column.levels[winners[i]];
  return labels;
}

function elect(stages: Stages, recipe: Recipe): Election {
  const table = stages.table(recipe);
  const column = labelColumn(table.value);
  const { rows } = stages.prepared(recipe).value;
  const classes = rows.map((row) => column.codes[row]);
  const asked = indicesWhere(rows.length, (i) => classes[i] < 0);
  if (asked.length === rows.length) throw nothingLabelled(column.name);

  const learns = recipe.distance.id === 'auto' || lookUp(distances, recipe.distance.id).learns;
  const { pairs, notices } = learns
    ? stages.cache.get(['label-pairs', table.id, recipe.seed], () =>
        gatherPairs(stages, recipe, { column: column.name }),
      ).value
    : { pairs: [], notices: [] };
  const taught = { ...recipe, pairs: [...recipe.pairs, ...pairs] };
  const measured = stages.space(taught);
  const { id, value } = stages.run(t('Predicting labels'), 'fit', ['votes', measured.id], () =>
    voteNearest(measured.value.space, classes, asked, stages.compute),
  );
  return { ...value, column, taught, rows, classes, asked, id, notices };
}

function labelColumn({ columns, rowCount }: Table): CategoryColumn {
  const column = columns.find(({ role }) => role === 'label');
  if (!column)
    throw new InputError(
      'no-label',
      t('There is no label column. Choose the column that holds the classes.'),
    );
  if (column.missing === rowCount) throw nothingLabelled(column.name);
  if ('codes' in column) return column;
  throw new InputError(
    'no-label',
    t('{0} has too many different values to be classes. Choose another label column.', quoted(column.name)),
  );
}

function nothingLabelled(name: string): InputError {
  return new InputError(
    'no-labelled-rows',
    t('No row that takes part has a label in {0}. Label a few rows of each class first.', quoted(name)),
  );
}
