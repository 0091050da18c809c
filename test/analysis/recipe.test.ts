import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRecipe } from '../../src/analysis/recipe/recipe';
import { parseRecipeFile, recipeFileText } from '../../src/analysis/recipe/file';
import { InputError } from '../../src/core/errors';

const seeded = { seed: 1, numRuns: 80 };
const some = (shape) => fc.record(shape, { requiredKeys: [], noNullPrototype: true });
const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('{\n  "hash": "x",\n  "y"\n  }'));
const key = fc.oneof(
  fc.record({ column: text, value: text }),
  fc.record({ hash: text, occurrence: fc.nat() }),
);
const parameters = fc.dictionary(fc.constantFrom('k', 'eps', 'column', 'hash'), fc.oneof(fc.integer(), text));
const recipes = some({
  reading: some({ encoding: text, missing: fc.array(text), headerRow: fc.constantFrom(1, 7, 'none') }),
  columns: fc.array(fc.record({ name: text, weight: fc.nat(), order: fc.array(text) })),
  clustering: some({ id: text, parameters, withoutOutliers: fc.boolean() }),
  outliers: some({ id: text, parameters, count: fc.nat(), within: text }),
  pairs: fc.array(fc.record({ a: key, b: key, relation: fc.constantFrom('same', 'different') })),
  names: fc.array(
    fc.record({
      name: text.filter(Boolean),
      size: fc.nat(),
      total: fc.nat(),
      rows: fc.array(key),
      others: fc.array(key),
    }),
    { maxLength: 3 },
  ),
  seed: fc.integer(),
}).map((parts) => ({ version: 1, ...parts }));
const read = (json) => parseRecipeFile(Buffer.from(json), 'r.json');

test('a recipe comes back whole from its file, and saves to the same text', () => {
  const property = fc.property(recipes, text, (given, table) => {
    const saved = recipeFileText({ recipe: parseRecipe(given), table });
    expect(read(saved)).toMatchObject({ recipe: JSON.parse(JSON.stringify(given)), table });
    expect(recipeFileText(read(saved))).toBe(saved);
  });
  fc.assert(property, seeded);
});

test('a file that is cut short is refused by name', () => {
  const property = fc.property(recipes, fc.nat(), (given, at) => {
    const json = JSON.stringify(given);
    expect(() => read(json.slice(0, at % json.length))).toThrow(
      /^r\.json can't be used\. It is not valid JSON/,
    );
  });
  fc.assert(property, seeded);
});

test('any value in any field is either kept or refused with the name of the field', () => {
  const fields = fc.constantFrom('reading', 'columns', 'clustering', 'pairs', 'names', 'seed', 'unknown');
  const property = fc.property(recipes, fields, fc.jsonValue({ maxDepth: 2 }), (given, field, value) => {
    let recipe;
    try {
      recipe = parseRecipe({ ...given, [field]: value });
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return void expect(error.message).toContain(`"${field}`);
    }
    expect(recipe).toMatchObject({ [field]: value });
  });
  fc.assert(property, seeded);
});

test.each([
  ['{"version": 2, "layers": []}', 'needs a newer Kindred'],
  ['{"name": "a package"}', 'not a recipe'],
  ['null', 'not a recipe'],
])('%s is refused', (json, cause) => {
  expect(() => read(json)).toThrow(cause);
});

test('a byte order mark is accepted', () => {
  expect(read('\ufeff{"version": 1, "seed": 5}').recipe.seed).toBe(5);
});
