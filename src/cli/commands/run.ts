import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { wholeNumberFrom } from '../arguments';
import type { TableOptions } from '../options';
import { readRecipe, refuseRecipe } from '../recipe-files';
import { type Answer, type Context, runOnTable } from '../run';
import { tableOfRecipe } from '../table-path';
import { clusterAnswer } from './cluster';
import { outlierAnswer } from './outliers';

export function runCommand(program: Command): void {
  program
    .command('run')
    .description(t('replay a saved recipe: its clusters and its outliers'))
    .argument('<recipe>', t('a .kindred.json file'))
    .argument('[file]', t("another table (default: the recipe's own)"))
    .option('--out <file>', t('write the table again, with the clusters and scores added'))
    .option('--json', t('print one JSON object'))
    .option('--threads <n>', t('default: all cores'), wholeNumberFrom(1))
    .option('--timings', t('print the milliseconds of each step on standard error'))
    .action((path: string, file: string | undefined, options: TableOptions) => {
      const { recipe, table } = readRecipe(path);
      if (options.out !== undefined) refuseRecipe(options.out, path);
      try {
        runOnTable(file ?? tableOfRecipe(path, table), { ...options, isReplay: true }, recipe, bothAnswers);
      } catch (error) {
        // A wrong id or parameter came from the file, so it is bad input and not a wrong call.
        throw error instanceof InputError ? new InputError('recipe-file', error.message) : error;
      }
    });
}

function bothAnswers(context: Context): Answer {
  const [clusters, outliers] = [clusterAnswer(context), outlierAnswer(context)];
  const notices = [...clusters.notices, ...outliers.notices];
  return {
    json: () => ({ ...clusters.json(), outliers: outliers.json() }),
    text: () => [...clusters.text(), '', ...outliers.text()],
    columns: () => [clusters, outliers].flatMap(({ columns }) => columns?.() ?? []),
    notices: [...new Map(notices.map((notice) => [notice.message, notice])).values()],
  };
}
