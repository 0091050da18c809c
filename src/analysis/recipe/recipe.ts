import { t } from '@vscode/l10n';
import * as z from 'zod/mini';
import { InputError } from '../../core/errors';
import { MISSING_POLICIES, SCALINGS } from '../../space/preparation';
import { COLUMN_TYPES, ROLES } from '../../table/table';

export const RECIPE_VERSION = 1;
export const MOST_BINS = 1000;

const count = z.int().check(z.positive());
const parameters = z._default(z.record(z.string(), z.union([z.number(), z.string()])), {});
const choice = { id: z._default(z.string(), 'auto'), parameters };

/** A part that may be left out, and then has its defaults. */
function section<Shape extends z.core.$ZodShape>(shape: Shape) {
  const schema = z.strictObject(shape);
  return z.prefault(schema, {} as z.input<typeof schema>);
}

/** A row goes by its cell in a column of ids, or else by a hash of its cells and which such row it is, from 0. */
const rowKey = z.union([
  z.strictObject({ column: z.string(), value: z.string() }),
  z.strictObject({ hash: z.string(), occurrence: z.int().check(z.nonnegative()) }),
]);

/** A cluster goes by a sample of its `rows` and of the `others`, and by how many rows it had of the `total`. */
const givenName = z.strictObject({
  name: z.string().check(z.minLength(1)),
  size: z.int().check(z.nonnegative()),
  total: z.int().check(z.nonnegative()),
  rows: z.array(rowKey),
  others: z.array(rowKey),
});

export const recipeSchema = z.strictObject({
  $schema: z.optional(z.string()),
  version: z.literal(RECIPE_VERSION),
  table: z.optional(z.string()),
  reading: section({
    encoding: z.optional(z.string()),
    delimiter: z.optional(z.string()),
    decimal: z.optional(z.enum(['.', ','])),
    headerRow: z.optional(z.union([count, z.literal('none')])),
    dateOrder: z.optional(z.enum(['dmy', 'mdy'])),
    missing: z.optional(z.array(z.string())),
    transpose: z.optional(z.boolean()),
  }),
  columns: z._default(
    z.array(
      z.strictObject({
        name: z.string(),
        type: z.optional(z.enum(COLUMN_TYPES)),
        role: z.optional(z.enum(ROLES)),
        weight: z.optional(z.number().check(z.nonnegative())),
        bins: z.optional(z.int().check(z.gte(2), z.lte(MOST_BINS))),
        order: z.optional(z.array(z.string())),
      }),
    ),
    [],
  ),
  preparation: section({
    scale: z._default(z.enum(SCALINGS), 'auto'),
    missing: z._default(z.enum(MISSING_POLICIES), 'auto'),
    scaleRows: z.optional(z.boolean()),
    mostVariable: z.optional(count),
    varianceShare: z.optional(z.number().check(z.positive(), z.lte(1))),
  }),
  distance: section(choice),
  clustering: section({ ...choice, withoutOutliers: z.optional(z.boolean()) }),
  outliers: section({
    ...choice,
    count: z.optional(z.int().check(z.nonnegative())),
    threshold: z.optional(z.number()),
    within: z.optional(z.string()),
  }),
  pairs: z._default(
    z.array(z.strictObject({ a: rowKey, b: rowKey, relation: z.enum(['same', 'different']) })),
    [],
  ),
  seed: z._default(z.int(), 1),
  names: z.optional(z.array(givenName)),
});

/** The whole analysis as JSON. Columns go by their header and rows by a key, never by position. */
export type Recipe = z.output<typeof recipeSchema>;

export type RecipePair = Recipe['pairs'][number];
export type RowKey = RecipePair['a'];
export type GivenName = z.output<typeof givenName>;
export type NameAnchors = Omit<GivenName, 'name'>;

/** A recipe as it may be written: everything but the version is optional. */
export type RecipeInput = z.input<typeof recipeSchema>;

export function parseRecipe(json: unknown): Recipe {
  const { data, error } = recipeSchema.safeParse(json);
  if (data) return data;
  const { version } = Object(json) as { version?: unknown };
  if (version !== RECIPE_VERSION) {
    throw new InputError(
      'recipe-version',
      typeof version === 'number' && version > RECIPE_VERSION
        ? t('It is a recipe of version {0}, which needs a newer Kindred.', version)
        : t('It is not a recipe of version {0}.', RECIPE_VERSION),
    );
  }
  const [issue] = error.issues;
  const path = [...issue.path, ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
  throw new InputError(
    'recipe',
    t('The setting "{0}" is unknown or has a value it can\'t take.', path.join('.')),
  );
}

export function defaultRecipe(): Recipe {
  return parseRecipe({ version: RECIPE_VERSION });
}
