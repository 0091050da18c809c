import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import { recipeJsonSchema } from '../../analysis/recipe/json-schema';

export function schemaCommand(program: Command): void {
  program
    .command('schema')
    .description(t('print the JSON schema of recipe files'))
    .action(() => console.log(JSON.stringify(recipeJsonSchema())));
}
