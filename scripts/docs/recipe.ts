// The recipe's reference, from its JSON schema.
import { fieldsOf, recipeJsonSchema, type Schema } from '../../src/analysis/recipe/json-schema';
import { code, table } from './markdown';

export function recipeReference(): string {
  return table(['Field', 'Values', 'Default', 'What'], rowsOf(recipeJsonSchema(), ''));
}

function rowsOf(schema: Schema, prefix: string): string[][] {
  const { required = [] } = (schema.items as Schema | undefined) ?? schema;
  return Object.entries(fieldsOf(schema)).flatMap(([name, field]) => {
    const path = prefix + name;
    if (!field.description) throw new Error(`The recipe's field ${path} has no description.`);
    return [
      [
        code(path),
        valuesOf(field),
        required.includes(name) ? 'required' : defaultOf(field),
        field.description,
      ],
      ...rowsOf(field, field.type === 'array' ? `${path}[].` : `${path}.`),
    ];
  });
}

function defaultOf({ default: value }: Schema): string {
  return typeof value === 'string' || typeof value === 'number' ? code(String(value)) : '';
}

function valuesOf(field: Schema): string {
  if (field.const !== undefined) return code(String(field.const));
  if (field.enumDescriptions) return 'an id from `kindred methods`';
  if (field.enum) return field.enum.map((value) => code(String(value))).join(', ');
  // The only choice between objects is that between the two kinds of row key.
  if (field.anyOf)
    return field.anyOf[0].type === 'object' ? 'row key' : field.anyOf.map(valuesOf).join(', or ');
  switch (field.type) {
    case 'array':
      return `list of ${valuesOf(field.items as Schema)}s`;
    case 'integer':
    case 'number':
      return numbersOf(field);
    case 'boolean':
      return '`true`, `false`';
    case 'string':
      return 'text';
    default:
      return 'object';
  }
}

function numbersOf({ type, minimum, exclusiveMinimum, maximum }: Schema): string {
  // Zod bounds every whole number by the safe ones, which tells a reader nothing.
  const bounds = Object.entries({ from: minimum, above: exclusiveMinimum, 'up to': maximum })
    .filter(([, bound]) => typeof bound === 'number' && Math.abs(bound) < Number.MAX_SAFE_INTEGER)
    .flat();
  return [type === 'integer' ? 'whole number' : 'number', ...bounds].join(' ');
}
