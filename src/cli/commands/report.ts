import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { type Command, Option } from 'commander';
import { reportPage } from '../../analysis/export/report-page';
import type { Recipe } from '../../analysis/recipe/recipe';
import { wholeNumberFrom } from '../arguments';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { readRecipe, refuseRecipe } from '../recipe-files';
import { runOnTable } from '../run';

interface ReportOptions extends TableOptions {
  out: string;
  method?: string;
  k?: number;
  outlierMethod?: string;
  count?: number;
  recipe?: string;
}

/** The options that say nothing about the analysis, and so go with a recipe. */
const OF_THE_RUN = ['out', 'json', 'threads', 'timings'];

export function reportCommand(program: Command): void {
  const command = program
    .command('report')
    .description(t('write one web page with the clusters, the charts and the outliers'))
    .requiredOption('--out <file>', t('the page to write, such as report.html'))
    .option('--method <id>', t('the clustering method: see "kindred methods" (default: auto)'))
    .option('--k <n>', t('the number of clusters (default: chosen from the data)'), wholeNumberFrom(1))
    .option('--outlier-method <id>', t('see "kindred methods" (default: auto)'))
    .option('--count <n>', t('flag this many rows'), wholeNumberFrom(0));

  const settings = withTableOptions(command).options.map((option) => option.attributeName());
  command.addOption(
    new Option('--recipe <file>', t('take the set-up, pairs and names from a saved recipe')).conflicts(
      settings.filter((name) => !OF_THE_RUN.includes(name)),
    ),
  );

  command.action((file: string, options: ReportOptions) => {
    const { outlierMethod, out } = options;
    const recipe = recipeOf(options);
    runOnTable(file, { ...options, isReplay: options.recipe !== undefined }, recipe, ({ session }) => {
      // A method that was asked for and can't run is an error here, not a gap in the page.
      const clustering = session.clustering(recipe);
      const outliers = outlierMethod === undefined ? undefined : session.outliers(recipe);
      const page = reportPage(session, recipe, { fileName: basename(file) });
      return {
        json: () => ({ out }),
        text: () => [t('Wrote {0}.', out)],
        file: () => [page],
        notices: [session.space(recipe), clustering, outliers].flatMap((part) => part?.notices ?? []),
      };
    });
  });
}

function recipeOf(options: ReportOptions): Recipe {
  const { method: id, k, outlierMethod, count, recipe, out } = options;
  if (recipe !== undefined) {
    refuseRecipe(out, recipe);
    return readRecipe(recipe).recipe;
  }
  return recipeFrom(options, (values) => ({
    clustering: { id, parameters: { ...values, ...(k && { k }) } },
    outliers: { id: outlierMethod, count },
  }));
}
