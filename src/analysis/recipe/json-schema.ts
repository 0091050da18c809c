// What an editor checks and completes a recipe file with.
import { t } from '@vscode/l10n';
import * as z from 'zod/mini';
import type { Description, Parameter } from '../../core/parameters';
import { describeCatalog } from '../catalog';
import { recipeSchema } from './recipe';

type Schema = z.core.JSONSchema.JSONSchema;

export function recipeJsonSchema(): Schema {
  const schema = z.toJSONSchema(recipeSchema, { io: 'input', target: 'draft-7' });
  const fields = schema.properties as Record<string, Schema>;
  for (const [name, description] of Object.entries(fieldDescriptions()))
    fields[name].description = description;
  const { distances, clustering, outliers } = describeCatalog();
  addMethods(fields.distance, distances);
  addMethods(fields.clustering, clustering);
  addMethods(fields.outliers, outliers);
  return { ...schema, title: t('Kindred recipe') };
}

const fieldDescriptions = (): Record<keyof Omit<z.input<typeof recipeSchema>, '$schema'>, string> => ({
  version: t('The version of the format.'),
  table: t("The table's path, from this file's folder."),
  reading: t('How the file is read. What is left out is detected.'),
  columns: t('Choices for single columns, by their heading.'),
  preparation: t('Scaling, missing cells, and fewer columns.'),
  distance: t('How rows are compared.'),
  clustering: t('The clustering method and its parameters.'),
  outliers: t('The outlier method, its parameters, and which rows are flagged.'),
  pairs: t('Rows to keep together or apart.'),
  names: t("The clusters' names, each with a sample of the rows that it follows."),
  seed: t('For random choices.'),
});

/** Lists the ids, and ties each to its own parameters. */
function addMethods(section: Schema, methods: Description[]): void {
  Object.assign(section.properties!.id, {
    enum: methods.map(({ id }) => id),
    enumDescriptions: methods.map(({ title, summary }) => `${title}. ${summary}`),
  });
  section.allOf = methods.map(({ id, parameters }) => ({
    if: { properties: { id: { const: id } }, required: id === 'auto' ? [] : ['id'] },
    then: {
      properties: {
        parameters: {
          additionalProperties: false,
          properties: Object.fromEntries(
            Object.entries(parameters).map(([name, parameter]) => [name, parameterSchema(parameter)]),
          ),
        },
      },
    },
  }));
}

function parameterSchema(parameter: Parameter): Schema {
  const shared = { title: parameter.title, description: parameter.summary, default: parameter.default };
  return parameter.type === 'choice'
    ? { ...shared, enum: [...parameter.choices] }
    : { ...shared, type: parameter.type, minimum: parameter.min, maximum: parameter.max };
}
