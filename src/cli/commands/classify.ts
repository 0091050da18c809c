import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import type { ClassificationResult } from '../../analysis/teach/classification';
import { filledLabels } from '../../analysis/export/filled-labels';
import { formatCount, quoted } from '../../core/wording';
import { VOTERS } from '../../learn/classify';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { runOnTable } from '../run';
import { formatRow, formatScore, formatShare, tabulate } from '../text';

const PRINTED = 15;

export function classifyCommand(program: Command): void {
  const command = program
    .command('classify')
    .description(t('predict the empty cells of --label from the nearest labelled rows'))
    .option('--out <file>', t('write the table again, with a column of the labels filled in'));

  withTableOptions(command).action((file: string, options: TableOptions) => {
    const recipe = recipeFrom(options);
    runOnTable(file, options, recipe, ({ session }) => {
      const result = session.classification(recipe);
      const labels = session.predictedLabels(recipe);
      const { column, distance, counts, crossValidation, notices } = result;
      return {
        json: () => ({
          column,
          distance,
          predictions: labels.flatMap((label, row) => (label === null ? [] : { row: row + 1, label })),
          counts,
          crossValidation,
        }),
        text: () => [...describePredictions(result), ...describeValidation(result)],
        columns: () => [filledLabels(session, recipe)],
        notices: [...notices],
      };
    });
  });
}

function describePredictions({ column, predictions, total, counts }: ClassificationResult): string[] {
  if (total === 0) return [t('Every row that takes part has a label in {0} already.', quoted(column))];
  return [
    t('Predicted {0} for {1} rows.', quoted(column), formatCount(total)),
    '',
    ...tabulate(
      [t('Label'), t('Rows')],
      counts.slice(0, PRINTED).map(({ label, count }) => [label, formatCount(count)]),
    ),
    '',
    ...tabulate(
      [t('Row'), t('Label'), t('Votes of {0}', VOTERS)],
      predictions.slice(0, PRINTED).map((each) => [formatRow(each), each.label, String(each.votes)]),
    ),
    ...(total > PRINTED ? [t('Use --out or --json for all of them.')] : []),
  ];
}

function describeValidation({ crossValidation: { f1, accuracy } }: ClassificationResult): string[] {
  if (accuracy === null) return [];
  return [
    '',
    t(
      'With their labels hidden, {0} of labelled rows come out right (F1 {1}).',
      formatShare(accuracy),
      formatScore(f1),
    ),
  ];
}
