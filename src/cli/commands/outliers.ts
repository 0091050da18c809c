import { t } from '@vscode/l10n';
import { type Command, Option } from 'commander';
import { outlierColumns, perTableRow } from '../../analysis/export/result-columns';
import { flagRows } from '../../analysis/outliers/scoring';
import type { Listing, RowName } from '../../analysis/results';
import { number, wholeNumberFrom } from '../arguments';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { describeFaults, describeOutliers, describeRow, type Faults } from '../outlier-text';
import { type Answer, type Context, runOnTable } from '../run';

interface OutlierOptions extends TableOptions {
  method?: string;
  count?: number;
  threshold?: number;
  within?: string;
  row?: number;
}

export function outliersCommand(program: Command): void {
  const command = program
    .command('outliers')
    .description(t('find the odd rows, and say why'))
    .option('--method <id>', t('see "kindred methods" (default: auto)'))
    .option('--within <column>', t('score each group of this column by itself'))
    .option('--row <n>', t('explain this row, counting data rows from 1'), wholeNumberFrom(1))
    .option('--out <file>', t('write the table again, with the scores added'))
    .option('--save-recipe <file>', t('write these settings as a recipe for "kindred run"'))
    .addOption(
      new Option('--count <n>', t('flag this many rows'))
        .argParser(wholeNumberFrom(0))
        .conflicts('threshold'),
    )
    .option(
      '--threshold <score>',
      t('flag the rows above this score (default: chosen from the scores)'),
      number,
    );

  withTableOptions(command).action((file: string, options: OutlierOptions) => {
    const { method: id, count, threshold, within } = options;
    const recipe = recipeFrom(options, (parameters) => ({
      outliers: { id, parameters, count, threshold, within },
    }));
    runOnTable(file, options, recipe, (context) => outlierAnswer(context, options));
  });
}

export function outlierAnswer({ session, table, recipe }: Context, options: OutlierOptions = {}): Answer {
  const { notices, ...result } = session.outliers(recipe);
  const explanation = options.row === undefined ? undefined : session.explainRow(recipe, options.row - 1);
  const { notices: faultNotices, ...faults } = session.faults(recipe);
  const space = session.space(recipe);
  const fitted = session.stages.scores(recipe).value;
  const { rows } = session.stages.prepared(recipe).value;
  const flags = flagRows(fitted, recipe.outliers).rows;
  const scores = perTableRow(table, rows, (row) => fitted.scores[row]);
  return {
    json: () => ({
      ...result,
      distance: space.distance,
      top: result.top.map(fromOne),
      explanation: explanation && {
        ...fromOne(explanation),
        neighbors: explanation.neighbors.map(fromOne),
      },
      faults: faultsFromOne(faults),
      flagged: Array.from(flags, (row) => rows[row] + 1),
      scores,
    }),
    columns: () => outlierColumns(session, recipe),
    text: () =>
      explanation
        ? describeRow(explanation, space.rowCount)
        : [...describeOutliers(result, space.rowCount), ...describeFaults(faults)],
    notices: [...space.notices, ...notices, ...faultNotices],
  };
}

function fromOne<Entry extends RowName>(entry: Entry): Entry {
  return { ...entry, row: entry.row + 1 };
}

function faultsFromOne({ suspectCells, unreadableCells, duplicateRows, repeatedIds }: Faults): Faults {
  const mapped = <Item>({ items, total }: Listing<Item>, change: (item: Item) => Item): Listing<Item> => ({
    items: items.map(change),
    total,
  });
  return {
    suspectCells: mapped(suspectCells, fromOne),
    unreadableCells: mapped(unreadableCells, fromOne),
    duplicateRows: mapped(duplicateRows, (set) => ({ ...set, rows: set.rows.map(fromOne) })),
    repeatedIds: mapped(repeatedIds, (set) => ({ ...set, rows: set.rows.map(fromOne) })),
  };
}
