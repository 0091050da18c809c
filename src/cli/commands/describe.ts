import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import { formatCount, listOf } from '../../core/wording';
import type { ColumnSummary } from '../../table/summary';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { runOnTable } from '../run';
import { formatValue, tabulate } from '../text';

export function describeCommand(program: Command): void {
  const command = program.command('describe').description(t('show how the file is read, and each column'));
  withTableOptions(command).action((file: string, options: TableOptions) => {
    const recipe = recipeFrom(options);
    runOnTable(file, options, recipe, ({ session }) => {
      const { rowCount, dialect, columns } = session.describe(recipe);
      return {
        json: () => ({ rows: rowCount, dialect, columns }),
        listsColumns: true,
        text: () => [
          t('{0} rows, {1} columns.', formatCount(rowCount), formatCount(columns.length)),
          t(
            'Encoding {0}, separator {1}, decimal mark "{2}", header row {3}.',
            dialect.encoding,
            JSON.stringify(dialect.delimiter),
            dialect.decimal,
            dialect.headerRow,
          ),
          '',
          ...tabulate(
            [t('Column'), t('Type'), t('Role'), t('Missing'), t('Distinct'), t('Values')],
            columns.map(describeColumn),
          ),
        ],
        notices: [],
      };
    });
  });
}

function describeColumn({
  name,
  type,
  role,
  reason,
  missing,
  distinct,
  min,
  max,
  levels,
}: ColumnSummary): string[] {
  const range = min === undefined ? '' : t('{0} to {1}', formatValue(min), formatValue(max));
  const why = role === 'feature' ? role : `${role} (${reason})`;
  return [name, type, why, formatCount(missing), formatCount(distinct), levels ? listOf(levels) : range];
}
