import { t } from '@vscode/l10n';
import type { Command } from 'commander';
import { distances } from '../analysis/catalog';
import {
  MOST_BINS,
  parseRecipe,
  type Recipe,
  RECIPE_VERSION,
  type RecipeInput,
} from '../analysis/recipe/recipe';
import type { ParameterValues } from '../core/parameters';
import { MISSING_POLICIES, type MissingPolicy, SCALINGS, type Scaling } from '../space/preparation';
import { COLUMN_TYPES, type ColumnChoice, type ColumnType, type ReadingOptions } from '../table/table';
import { assignment, between, numberOrWord, oneOf, repeated, share, wholeNumberFrom } from './arguments';

/** The options of every command that reads a table. */
export interface TableOptions extends ReadingOptions {
  label?: string;
  name?: string;
  ignore?: string[];
  type?: [string, ColumnType][];
  weight?: [string, number][];
  bins?: [string, number][];
  order?: [string, string[]][];
  scale?: Scaling;
  gaps?: MissingPolicy;
  scaleRows?: boolean;
  mostVariable?: number;
  pca?: number;
  distance?: string;
  pairs?: string;
  set?: [string, number | string][];
  seed?: number;
  threads?: number;
  json?: boolean;
  out?: string;
  saveRecipe?: string;
  timings?: boolean;
}

const DELIMITER_NAMES: Record<string, string> = {
  tab: '\t',
  '\\t': '\t',
  comma: ',',
  semicolon: ';',
  bar: '|',
  space: ' ',
};

/** Adds the shared options after the command's own, so that help lists those first. */
export function withTableOptions(command: Command): Command {
  return command
    .argument('<file>', t('a CSV or other delimited table'))
    .optionsGroup(t('Columns:'))
    .option('--label <column>', t('known classes: used only to judge the result'))
    .option('--name <column>', t('the column that names the rows'))
    .option('--ignore <column>', t('leave a column out (repeats)'), repeated(String))
    .option(
      '--type <column=type>',
      t('{0} (repeats)', COLUMN_TYPES.join(', ')),
      repeated(assignment(oneOf(COLUMN_TYPES))),
    )
    .option(
      '--weight <column=w>',
      t('how many times a column counts (repeats)'),
      repeated(assignment(between(0, Infinity))),
    )
    .option(
      '--bins <column=n>',
      t('cut a column into ordered bins (repeats)'),
      repeated(assignment(between(2, MOST_BINS, wholeNumberFrom(2)))),
    )
    .option(
      '--order <column=a|b|c>',
      t('levels from low to high (repeats)'),
      repeated(assignment((text) => text.split('|'))),
    )
    .option('--most-variable <n>', t('keep the n numeric columns that vary most'), wholeNumberFrom(1))
    .option(
      '--pca <share>',
      t('use the principal components that hold this share (0 to 1) of the variance'),
      share,
    )
    .optionsGroup(t('Distance:'))
    .option('--distance <id>', t('see "kindred methods" (default: auto)'))
    .option('--pairs <file>', t('a CSV of a,b,relation: two row numbers and "same" or "different"'))
    .option('--scale <id>', SCALINGS.join(', '), oneOf(SCALINGS))
    .option('--scale-rows', t('standardise each row across its numbers'))
    .option('--gaps <policy>', t('missing cells: {0}', MISSING_POLICIES.join(', ')), oneOf(MISSING_POLICIES))
    .option(
      '--set <name=value>',
      t('a parameter of the method or the distance (repeats)'),
      repeated(assignment(numberOrWord)),
    )
    .optionsGroup(t('Reading (detected unless given):'))
    .option('--encoding <label>', t('such as windows-1252, gbk or big5'))
    .option(
      '--delimiter <character>',
      t('or one of: tab, comma, semicolon, bar, space'),
      (text) => DELIMITER_NAMES[text] ?? text,
    )
    .option('--decimal <mark>', t('"." or ","'), oneOf(['.', ',']))
    .option('--header-row <n|none>', t("the header's line"), (text) =>
      text === 'none' ? text : wholeNumberFrom(1)(text),
    )
    .option('--date-order <order>', t('dmy or mdy'), oneOf(['dmy', 'mdy']))
    .option('--missing <text>', t('another spelling of "no value" (repeats)'), repeated(String))
    .option('--transpose', t('swap rows and columns'))
    .optionsGroup(t('Running:'))
    .option('--json', t('print one JSON object'))
    .option('--seed <n>', t('for random choices (default: 1)'), wholeNumberFrom(0))
    .option('--threads <n>', t('default: all cores'), wholeNumberFrom(1))
    .option('--timings', t('print the milliseconds of each step on standard error'));
}

/** `methodPart` gets the `--set` values that aren't the distance's, and gives the command's own part of the recipe. */
export function recipeFrom(
  options: TableOptions,
  methodPart?: (parameters: ParameterValues) => Partial<RecipeInput>,
): Recipe {
  const {
    encoding,
    delimiter,
    decimal,
    dateOrder,
    headerRow,
    missing,
    transpose,
    scale,
    gaps,
    scaleRows,
    mostVariable,
    pca,
  } = options;
  const own = distances.find(({ id }) => id === options.distance)?.parameters ?? {};
  const valuesFor = (ofDistance: boolean): ParameterValues =>
    Object.fromEntries(
      (options.set ?? []).filter(([name]) => (!methodPart || Object.hasOwn(own, name)) === ofDistance),
    );
  return parseRecipe({
    version: RECIPE_VERSION,
    reading: { encoding, delimiter, decimal, dateOrder, headerRow, missing, transpose },
    columns: columnChoices(options),
    preparation: { scale, missing: gaps, scaleRows, mostVariable, varianceShare: pca },
    distance: { id: options.distance, parameters: valuesFor(true) },
    seed: options.seed,
    ...methodPart?.(valuesFor(false)),
  } satisfies RecipeInput);
}

function columnChoices(options: TableOptions): ColumnChoice[] {
  const choices = new Map<string, ColumnChoice>();
  const choose = (name: string, choice: Partial<ColumnChoice>): unknown =>
    choices.set(name, { ...choices.get(name), name, ...choice });
  for (const key of ['type', 'weight', 'bins', 'order'] as const) {
    for (const [name, value] of options[key] ?? []) choose(name, { [key]: value });
  }
  for (const name of options.ignore ?? []) choose(name, { role: 'ignored' });
  if (options.name !== undefined) choose(options.name, { role: 'name' });
  if (options.label !== undefined) choose(options.label, { role: 'label' });
  return [...choices.values()];
}
