import { t } from '@vscode/l10n';
import { groupByKey, membersOf } from '../../core/arrays';
import { InputError } from '../../core/errors';
import type { Notice } from '../../core/notice';
import type { Pair } from '../../core/pairs';
import { sampleIndices, seededRandom } from '../../core/random';
import { formatCount, quoted } from '../../core/wording';
import type { Table } from '../../table/table';
import type { Recipe } from '../recipe/recipe';
import { keysOfRows } from '../recipe/row-keys';
import { countRows, positionsAmong, type RowBits } from '../selection';
import type { Stages } from '../stages';
import { readPairsFile } from './pairs-file';
import type { NewPairs, PairSource } from './results';

/** Pairs of the table's rows. */
interface Gathered {
  pairs: Pair[];
  notices: Notice[];
}

const MOST_LABELLED = 300;
const MOST_SELECTED = 300;

/** Pairs in the form that the recipe keeps them. */
export function gatherPairs(stages: Stages, recipe: Recipe, source: PairSource): NewPairs {
  const { pairs, notices } = pairsFrom(stages, recipe, source);
  const keys = keysOfRows(
    stages,
    recipe,
    pairs.flatMap(({ a, b }) => [a, b]),
  );
  return {
    pairs: pairs.map(({ same }, i) => ({
      a: keys[2 * i],
      b: keys[2 * i + 1],
      relation: same ? 'same' : 'different',
    })),
    notices,
  };
}

function pairsFrom(stages: Stages, recipe: Recipe, source: PairSource): Gathered {
  const table = stages.table(recipe).value;
  if ('rows' in source) return { pairs: chain(source.rows), notices: [] };
  if ('selection' in source)
    return fromSelection(source.selection, stages.features(recipe).value.rows, recipe.seed);
  return 'column' in source
    ? fromColumn(table, source.column, recipe.seed)
    : readPairsFile(source.file, table.rowCount);
}

/** A row that takes no part would break the chain in two. */
function fromSelection(selected: RowBits, takingPart: Int32Array, seed: number): Gathered {
  const positions = positionsAmong(selected, takingPart);
  if (positions.length < 2)
    throw new InputError('pairs', t('Select at least two rows that take part in the analysis.'));
  const drawn = sampleIndices(seededRandom(seed), positions.length, MOST_SELECTED);
  const message = t(
    'The pairs join {0} of the {1} selected rows.',
    formatCount(drawn.length),
    formatCount(countRows(selected)),
  );
  return {
    pairs: chain(Array.from(drawn, (i) => takingPart[positions[i]])),
    notices: drawn.length < countRows(selected) ? [{ code: 'pair-sample', message }] : [],
  };
}

function chain(rows: number[]): Pair[] {
  return rows.slice(1).map((row, i) => ({ a: rows[i], b: row, same: true }));
}

/** Each labelled row is the same as the next of its class, and different from one of another class. */
function fromColumn({ columns }: Table, name: string, seed: number): Gathered {
  const column = columns.find((candidate) => candidate.name === name);
  if (!column || !('codes' in column))
    throw new InputError('pairs', t('{0} must be a column of categories to take pairs from.', quoted(name)));
  const byLevel = groupByKey(column.codes, column.levels.length);
  const random = seededRandom(seed);
  const all = column.levels.map((_, level) => membersOf(byLevel, level)).filter(({ length }) => length > 0);
  const share = Math.min(1, MOST_LABELLED / byLevel.members.length);
  const classes = all
    .slice(0, MOST_LABELLED)
    .map((rows) =>
      Array.from(
        sampleIndices(random, rows.length, Math.max(2, Math.round(share * rows.length))),
        (i) => rows[i],
      ),
    );
  const apart = classes.flatMap((rows, own) =>
    (classes.length > 1 ? rows : []).map((row, i) => {
      const other = classes[(own + 1 + (i % (classes.length - 1))) % classes.length];
      return { a: row, b: other[i % other.length], same: false };
    }),
  );
  const message = t('The pairs come from a sample of {0} labelled rows.', formatCount(classes.flat().length));
  return {
    pairs: [...classes.flatMap(chain), ...apart],
    notices: share < 1 ? [{ code: 'pair-sample', message }] : [],
  };
}
