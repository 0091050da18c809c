// What an editor checks and completes a recipe file with.
import * as z from 'zod/mini';
import type { Description, Parameter } from '../../core/parameters';
import { describeCatalog } from '../catalog';
import { FIELD_DESCRIPTIONS } from './descriptions';
import { recipeSchema } from './recipe';

export type Schema = z.core.JSONSchema.JSONSchema;

export function recipeJsonSchema(): Schema {
  const schema = z.toJSONSchema(recipeSchema, { io: 'input', target: 'draft-7' });
  addDescriptions(schema);
  const fields = fieldsOf(schema);
  const { distances, clustering, outliers } = describeCatalog();
  addMethods(fields.distance, distances);
  addMethods(fields.clustering, clustering);
  addMethods(fields.outliers, outliers);
  return { ...schema, title: 'Kindred recipe' };
}

/** A list's fields are those of its items. */
export function fieldsOf(schema: Schema): Record<string, Schema> {
  return (((schema.items as Schema | undefined) ?? schema).properties ?? {}) as Record<string, Schema>;
}

function addDescriptions(schema: Schema, prefix = ''): void {
  for (const [name, field] of Object.entries(fieldsOf(schema))) {
    field.description = FIELD_DESCRIPTIONS[prefix + name];
    addDescriptions(field, `${prefix}${name}.`);
  }
}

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
