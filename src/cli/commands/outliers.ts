import { t } from '@vscode/l10n';
import { type Command, Option } from 'commander';
import { lookUp, outlierMethods } from '../../analysis/catalog';
import { flagRows } from '../../analysis/scoring';
import type { OutlierResult, Reason } from '../../analysis/results';
import { formatCount } from '../../core/wording';
import { number, wholeNumberFrom } from '../arguments';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { perTableRow, runOnTable } from '../run';
import { formatMethod, formatRow, formatScore, formatValue, tabulate } from '../text';

interface OutlierOptions extends TableOptions {
  method?: string;
  count?: number;
  threshold?: number;
  within?: string;
}

const ROWS_PRINTED = 20;

export function outliersCommand(program: Command): void {
  const command = program
    .command('outliers')
    .description(t('find the odd rows, and say why'))
    .option('--method <id>', t('see "kindred methods" (default: auto)'))
    .option('--within <column>', t('score each group of this column by itself'))
    .option('--out <file>', t('write the table again, with the scores added'))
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
    runOnTable(file, options, recipe, ({ session, table }) => {
      const { notices, ...result } = session.outliers(recipe);
      const space = session.space(recipe);
      const fitted = session.stages.scores(recipe).value;
      const { rows } = session.stages.prepared(recipe).value;
      const flags = flagRows(fitted, recipe.outliers).rows;
      const scores = perTableRow(table, rows, (row) => fitted.scores[row]);
      return {
        json: () => ({
          ...result,
          distance: space.distance,
          top: result.top.map((entry) => ({ ...entry, row: entry.row + 1 })),
          flagged: Array.from(flags, (row) => rows[row] + 1),
          scores,
        }),
        columns() {
          const flagged = new Set(flags);
          return [
            { name: 'outlier_score', values: scores },
            { name: 'outlier', values: perTableRow(table, rows, (row) => Number(flagged.has(row))) },
          ];
        },
        text: () => describeOutliers(result, space.rowCount),
        notices: [...space.notices, ...notices],
      };
    });
  });
}

function describeOutliers(
  { method, parameters, threshold, flaggedCount, top }: Omit<OutlierResult, 'notices'>,
  rowCount: number,
): string[] {
  const rows = top
    .slice(0, ROWS_PRINTED)
    .map((entry) => [
      formatRow(entry),
      formatScore(entry.score),
      entry.flagged ? '*' : '',
      entry.reasons.slice(0, 2).map(describeReason).join('; '),
    ]);
  return [
    flaggedCount === 0
      ? t('No outliers in {0} rows.', formatCount(rowCount))
      : t('{0} of {1} rows are flagged (*).', formatCount(flaggedCount), formatCount(rowCount)),
    t(
      '{0}, threshold {1}.',
      formatMethod(lookUp(outlierMethods, method).title, parameters),
      formatScore(threshold),
    ),
    '',
    ...tabulate([t('Row'), t('Score'), '', t('Why')], rows),
  ];
}

function describeReason({ column, value, expected }: Reason): string {
  return t('{0} is {1}, expected {2}', column, formatValue(value), formatValue(expected));
}
