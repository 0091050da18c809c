import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import type { PairResult } from '../../analysis/results';
import { similarRows } from '../../analysis/viewing';
import { wholeNumberFrom } from '../arguments';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { runOnTable } from '../run';
import { formatRow, formatShare, formatValue, tabulate } from '../text';

export function similarCommand(program: Command): void {
  const command = program
    .command('similar')
    .description(t('list the rows most like one row'))
    .requiredOption('--row <n>', t('the row, counting data rows from 1'), wholeNumberFrom(1))
    .option('--count <n>', t('how many to list'), wholeNumberFrom(1), 10);

  withTableOptions(command).action((file: string, options: TableOptions & { row: number; count: number }) => {
    const recipe = recipeFrom(options);
    runOnTable(file, options, recipe, ({ session, compute }) => {
      const { distance, notices } = session.space(recipe);
      const { row, neighbors } = similarRows(
        session.rowsInSpace(recipe),
        options.row - 1,
        options.count,
        compute,
      );
      return {
        json: () => ({
          row: options.row,
          distance,
          neighbors: neighbors.map(({ rows: [, other], ...pair }) => ({
            ...other,
            row: other.row + 1,
            ...pair,
          })),
        }),
        text: () => [
          t('Rows most like row {0}, by {1} distance.', formatRow(row), distance),
          '',
          ...tabulate([t('Row'), t('Distance'), t('Differs most in')], neighbors.map(describeNeighbor)),
        ],
        notices: [...notices],
      };
    });
  });
}

function describeNeighbor({ rows: [, other], distance, shares }: PairResult): string[] {
  const differences = shares
    .slice(0, 2)
    .map(
      ({ column, share, values }) =>
        `${column} ${formatShare(share)} (${values.map(formatValue).join(' → ')})`,
    );
  return [formatRow(other), formatValue(distance), differences.join('; ')];
}
