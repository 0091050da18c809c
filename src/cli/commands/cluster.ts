import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import { renumberPlot } from '../../cluster/plots';
import { clusterColumns, perTableRow } from '../../analysis/export/result-columns';
import { nameClusters } from '../../analysis/names/naming';
import { unmetNotices } from '../../analysis/teach/teaching';
import { number, wholeNumberFrom } from '../arguments';
import { describeClustering, describeDetails, describeStability, describeSweep } from '../cluster-text';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { type Answer, type Context, runOnTable } from '../run';

interface ClusterOptions extends TableOptions {
  method?: string;
  k?: number;
  threshold?: number;
  criteria?: boolean;
  stability?: boolean;
  sweep?: boolean;
}

export function clusterCommand(program: Command): void {
  const command = program
    .command('cluster')
    .description(t('group the rows that belong together'))
    .option('--method <id>', t('see "kindred methods" (default: auto)'))
    .option('--k <n>', t('the number of clusters (default: chosen from the data)'), wholeNumberFrom(1))
    .option('--threshold <distance>', t('cut a hierarchy at this distance instead'), number)
    .option('--criteria', t('add every criterion, and the distances between clusters'))
    .option('--stability', t('add how well the result survives other rows, and each column left out'))
    .option('--sweep', t('add the criteria for other numbers of clusters'))
    .option('--out <file>', t('write the table again, with the clusters added'))
    .option('--save-recipe <file>', t('write these settings as a recipe for "kindred run"'));

  withTableOptions(command).action((file: string, options: ClusterOptions) => {
    const { method: id, k, threshold } = options;
    const recipe = recipeFrom(options, (values) => ({
      clustering: {
        id,
        parameters: { ...values, ...(k && { k }), ...(threshold !== undefined && { threshold }) },
      },
    }));
    runOnTable(file, options, recipe, (context) => clusterAnswer(context, options));
  });
}

export function clusterAnswer({ session, table, recipe }: Context, options: ClusterOptions = {}): Answer {
  const result = session.clustering(recipe);
  const space = session.space(recipe);
  const naming = nameClusters(session.stages, recipe);
  const details = options.criteria ? session.clusterDetails(recipe) : undefined;
  const stability = options.stability ? session.stability(recipe) : undefined;
  const sweep = options.sweep ? session.sweep(recipe) : undefined;
  const { labels } = session.stages.clusters(recipe).value;
  const { rows } = session.stages.prepared(recipe).value;
  return {
    json: () => ({
      ...withoutNotices(result),
      plot: result.plot && renumberPlot(result.plot, (row) => row + 1),
      clusters: result.clusters.map((cluster, i) => ({
        name: naming.names[i + 1],
        ...cluster,
        typical: { ...cluster.typical, row: cluster.typical.row + 1 },
      })),
      quality: {
        ...result.quality,
        ...Object.fromEntries(details?.criteria.map((criterion) => [criterion.id, criterion.value]) ?? []),
      },
      between: details?.between,
      stability: stability && withoutNotices(stability),
      sweep: sweep && withoutNotices(sweep),
      distance: space.distance,
      labels: perTableRow(table, rows, (row) => labels[row] + 1),
    }),
    text: () => [
      ...describeClustering(result, space, naming.names),
      ...(details ? describeDetails(details) : []),
      ...(stability ? describeStability(stability) : []),
      ...(sweep ? describeSweep(sweep) : []),
    ],
    columns: () => clusterColumns(session, recipe),
    notices: [
      ...[space, result, naming, details, stability, sweep].flatMap((part) => part?.notices ?? []),
      ...unmetNotices(session.stages.pairs(recipe).value.found, labels),
    ],
  };
}

/** An answer has one list of notices, at its end. */
function withoutNotices(part: object): object {
  return Object.fromEntries(Object.entries(part).filter(([key]) => key !== 'notices'));
}
