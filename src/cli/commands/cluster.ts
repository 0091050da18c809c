import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import { clusteringMethods, lookUp } from '../../analysis/catalog';
import type { ClusteringResult, SpaceResult } from '../../analysis/results';
import { formatCount } from '../../core/wording';
import { number, wholeNumberFrom } from '../arguments';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { perTableRow, runOnTable } from '../run';
import { formatMethod, formatScore, formatShare, tabulate } from '../text';

interface ClusterOptions extends TableOptions {
  method?: string;
  k?: number;
  threshold?: number;
}

export function clusterCommand(program: Command): void {
  const command = program
    .command('cluster')
    .description(t('group the rows that belong together'))
    .option('--method <id>', t('see "kindred methods" (default: auto)'))
    .option('--k <n>', t('the number of clusters (default: chosen from the data)'), wholeNumberFrom(1))
    .option('--threshold <distance>', t('cut a hierarchy at this distance instead'), number);

  withTableOptions(command).action((file: string, options: ClusterOptions) => {
    const { method: id, k, threshold } = options;
    const recipe = recipeFrom(options, (values) => ({
      clustering: {
        id,
        parameters: { ...values, ...(k && { k }), ...(threshold !== undefined && { threshold }) },
      },
    }));
    runOnTable(file, options, recipe, ({ session, table }) => {
      const { notices, ...result } = session.clustering(recipe);
      const space = session.space(recipe);
      const { labels } = session.stages.clusters(recipe).value;
      const { rows } = session.stages.prepared(recipe).value;
      return {
        json: () => ({
          ...result,
          distance: space.distance,
          labels: perTableRow(table, rows, (row) => labels[row] + 1),
        }),
        text: () => describeClustering(result, space),
        notices: [...space.notices, ...notices],
      };
    });
  });
}

function describeClustering(result: Omit<ClusteringResult, 'notices'>, space: SpaceResult): string[] {
  const { k, structure, clusters, noise, quality, agreement } = result;
  const rows = formatCount(space.rowCount);
  const headlines = {
    clear: t('{0} clear groups in {1} rows.', k, rows),
    weak: t('{0} overlapping groups in {1} rows.', k, rows),
    none: t('No clear groups in {0} rows.', rows),
  };
  const method = formatMethod(lookUp(clusteringMethods, result.method).title, result.parameters);
  const lines = [
    headlines[structure],
    t('{0} on {1} columns, {2} distance.', method, formatCount(space.columnCount), space.distance),
  ];
  if (quality.silhouette !== null) lines.push(t('Mean silhouette {0}.', formatScore(quality.silhouette)));
  if (agreement) {
    const { column, ari, nmi, purity } = agreement;
    lines.push(
      t(
        'Against {0}: ARI {1}, NMI {2}, purity {3}.',
        column,
        formatScore(ari),
        formatScore(nmi),
        formatShare(purity),
      ),
    );
  }
  const sized = (name: string, size: number): string[] => [
    name,
    formatCount(size),
    formatShare(size / space.rowCount),
  ];
  const body = clusters.map(({ size, silhouette }, i) => [
    ...sized(String(i + 1), size),
    formatScore(silhouette),
  ]);
  if (noise > 0) body.push([...sized(t('noise'), noise), '']);
  return [...lines, '', ...tabulate([t('Cluster'), t('Rows'), t('Share'), t('Silhouette')], body)];
}
