import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { formatCount } from '../../core/wording';
import { wholeNumberFrom } from '../arguments';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { runOnTable } from '../run';
import { formatRow, formatShare, formatValue, tabulate } from '../text';

const SUGGESTIONS = 10;
const WEIGHTS_PRINTED = 15;

export function learnCommand(program: Command): void {
  const command = program
    .command('learn')
    .description(t('learn a distance from --pairs, and suggest the next pairs to judge'))
    .option('--k <n>', t('the number of clusters, if known'), wholeNumberFrom(1));

  withTableOptions(command).action((file: string, options: TableOptions & { k?: number }) => {
    if (options.pairs === undefined)
      throw new InputError('parameter', t('Name a file of pairs with --pairs.'));
    const recipe = recipeFrom(options, (values) => ({
      clustering: { parameters: { ...values, ...(options.k && { k: options.k }) } },
    }));
    runOnTable(file, options, recipe, ({ session }) => {
      const { weights, threshold, counts, notices } = session.teaching(recipe);
      const space = session.space(recipe);
      const questions = session.questions(recipe, [], SUGGESTIONS);
      return {
        json: () => ({
          distance: space.distance,
          weights,
          threshold,
          pairs: counts,
          suggestions: questions.map(({ rows }) => rows.map(({ row }) => row + 1)),
        }),
        text: () => [
          t(
            'Learned from {0} pairs, of which the clusters meet {1}.',
            formatCount(counts.met + counts.unmet),
            formatCount(counts.met),
          ),
          t('Rows nearer than {0} count as the same.', formatValue(threshold)),
          '',
          ...tabulate(
            [t('What matters'), t('Weight')],
            weights.slice(0, WEIGHTS_PRINTED).map(({ name, weight }) => [name, formatShare(weight)]),
          ),
          '',
          ...tabulate(
            [t('Judge next'), t('Against')],
            questions.map(({ rows }) => rows.map(formatRow)),
          ),
        ],
        notices: [...space.notices, ...notices.filter(({ code }) => code === 'unmet-pairs')],
      };
    });
  });
}
