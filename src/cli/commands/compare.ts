import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import type { CompareResult } from '../../analysis/clusters/results';
import { formatCount } from '../../core/wording';
import { wholeNumberFrom } from '../arguments';
import { formatFigure, methodTitle } from '../cluster-text';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { runOnTable } from '../run';
import { formatScore, tabulate } from '../text';

export function compareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description(t('run every clustering method, and score each'))
    .option('--k <n>', t('the number of clusters, for the methods that take one'), wholeNumberFrom(1));

  withTableOptions(command).action((file: string, options: TableOptions & { k?: number }) => {
    const { k } = options;
    const recipe = { ...recipeFrom(options), clustering: { id: 'auto', parameters: { ...(k && { k }) } } };
    runOnTable(file, options, recipe, ({ session }) => {
      const compared = session.compare(recipe);
      const space = session.space(recipe);
      return {
        json: () => ({
          distance: space.distance,
          rows: compared.rowCount,
          // Times would make the bytes differ from run to run.
          results: compared.results.map((result) => ({
            ...result,
            milliseconds: undefined,
            thumbnail: undefined,
          })),
          skipped: compared.skipped,
        }),
        text: () => describeComparison(compared),
        notices: [...space.notices, ...compared.notices],
      };
    });
  });
}

function describeComparison({ rowCount, results, skipped }: CompareResult): string[] {
  const hasLabel = results.some(({ agreement }) => agreement);
  const header = [
    ...[t('Method'), t('Clusters'), t('Noise'), t('Silhouette'), t('Calinski-Harabasz'), t('Davies-Bouldin')],
    ...[t('DBCV'), t('Stability'), ...(hasLabel ? [t('ARI')] : []), t('Seconds')],
  ];
  const body = results.map(({ method, k, noise, quality, stability, agreement, milliseconds }) => [
    method,
    formatCount(k),
    formatCount(noise),
    formatScore(quality.silhouette),
    formatFigure(quality.calinskiHarabasz),
    ...[quality.daviesBouldin, quality.dbcv, stability].map(formatScore),
    ...(agreement ? [formatScore(agreement.ari)] : []),
    formatScore(milliseconds / 1000),
  ]);
  return [
    t(
      '{0} methods on {1} rows. Higher is better, except for Davies-Bouldin.',
      results.length,
      formatCount(rowCount),
    ),
    '',
    ...tabulate(header, body),
    ...skipped.flatMap(({ method, reason }) => ['', t('{0} was skipped. {1}', methodTitle(method), reason)]),
  ];
}
