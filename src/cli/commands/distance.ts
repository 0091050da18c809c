import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import { distancesText, refuseLargeMatrix } from '../../analysis/export/distances';
import { distancesAmong } from '../../analysis/viewing';
import { formatCount } from '../../core/wording';
import { wholeNumberFrom } from '../arguments';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { runOnTable } from '../run';
import { formatValue, tabulate } from '../text';

const ROWS_PRINTED = 12;

export function distanceCommand(program: Command): void {
  const command = program
    .command('distance')
    .description(t('print the distances between rows'))
    .option('--rows <list>', t('such as 1,2,5 (default: all)'), (text) =>
      text.split(',').map(wholeNumberFrom(1)),
    )
    .option('--out <file>', t('write the whole matrix as CSV'));

  withTableOptions(command).action((file: string, options: TableOptions & { rows?: number[] }) => {
    const recipe = recipeFrom(options);
    runOnTable(file, options, recipe, ({ session, compute, table }) => {
      const count =
        options.rows?.length ?? (options.json ? table.rowCount : Math.min(table.rowCount, ROWS_PRINTED));
      refuseLargeMatrix(options.out === undefined ? count : (options.rows?.length ?? table.rowCount));
      const rows = options.rows ?? Array.from({ length: count }, (_, row) => row + 1);
      const { distance, notices } = session.space(recipe);
      const matrix = distancesAmong(
        session.rowsInSpace(recipe),
        rows.map((row) => row - 1),
        compute,
      );
      return {
        json: () => ({ distance, rows, matrix }),
        text: () => [
          t(
            '{0} distance between {1} of the {2} rows.',
            distance,
            formatCount(count),
            formatCount(table.rowCount),
          ),
          '',
          ...tabulate(
            ['', ...rows.map(String)],
            matrix.map((line, i) => [String(rows[i]), ...line.map((cell) => formatValue(cell ?? ''))]),
          ),
        ],
        file: () =>
          distancesText(
            session.rowsInSpace(recipe),
            compute,
            options.rows?.map((row) => row - 1),
          ),
        notices: [...notices],
      };
    });
  });
}
