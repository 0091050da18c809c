import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import { describeCatalog } from '../../analysis/catalog';
import type { Description } from '../../core/parameters';
import { print } from '../run';
import { tabulate } from '../text';

export function methodsCommand(program: Command): void {
  program
    .command('methods')
    .description(t('list the methods and distances, with their parameters'))
    .option('--json', t('print one JSON object'))
    .action(({ json }: { json?: boolean }) => {
      const catalog = describeCatalog();
      const text = (): string[] => [
        ...listing(t('Clustering'), catalog.clustering),
        '',
        ...listing(t('Outliers'), catalog.outliers),
        '',
        ...listing(t('Distances'), catalog.distances),
      ];
      print({ json: () => catalog, text, notices: [] }, json);
    });
}

function listing(title: string, entries: Description[]): string[] {
  const rows = entries.map(({ id, parameters, summary }) => [
    id,
    Object.keys(parameters).join(', '),
    summary,
  ]);
  return tabulate([title, t('Parameters'), t('Use')], rows);
}
