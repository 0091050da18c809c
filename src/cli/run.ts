import { t } from '@vscode/l10n';
import { refuseSource, writeWhole } from '../analysis/export/files';
import { readShared } from '../analysis/read-shared';
import type { Recipe } from '../analysis/recipe/recipe';
import { withEncoding } from '../analysis/recipe/file';
import { Session } from '../analysis/session';
import { Compute, createWorkspace } from '../compute/compute';
import { InputError } from '../core/errors';
import type { Notice } from '../core/notice';
import { listOf } from '../core/wording';
import type { Table } from '../table/table';
import { type AddedColumn, tableText } from '../table/write';
import type { TableOptions } from './options';
import { ProgressBar } from './progress-bar';
import { recipeSaver } from './recipe-files';
import { printable } from './text';
import { Timings } from './timings';

export interface Context {
  session: Session;
  compute: Compute;
  table: Table;
  recipe: Recipe;
}

/** A command's answer, in both of its forms. Only the one that is printed gets made. */
export interface Answer {
  json: () => object;
  text: () => string[];
  /** What `--out` adds to the table. */
  columns?: () => AddedColumn[];
  /** What `--out` writes, if not the table. */
  file?: () => Iterable<string>;
  /** Whether the text gives each column's role itself. */
  listsColumns?: boolean;
  notices: Notice[];
}

/** Opens the table, lets a command answer, and prints what it gives. */
export function runOnTable(
  file: string,
  options: TableOptions & { isReplay?: boolean },
  recipe: Recipe,
  answer: (context: Context) => Answer,
): void {
  if (options.out !== undefined)
    for (const source of [file, options.pairs ?? file]) refuseSource(options.out, source);
  const saveRecipe =
    options.saveRecipe === undefined ? undefined : recipeSaver(options.saveRecipe, file, options);
  const timings = new Timings();
  const bar = new ProgressBar(process.stderr);
  const assets = __dirname;
  const compute = new Compute(createWorkspace(assets), {
    assets,
    threads: options.threads,
    onProgress: (share) => bar.show(share),
  });
  const session = new Session(readShared(file), compute, (title, step) => {
    timings.begin(step);
    bar.title = title;
  });

  let given: Answer;
  let table: Table;
  try {
    table = session.stages.table(recipe).value;
    if (!options.isReplay) requireColumns(table, recipe);
    // Pairs go by their rows' keys, so the recipe can be completed only now that the table is read.
    const taught =
      options.pairs === undefined ? undefined : session.newPairs(recipe, { file: readShared(options.pairs) });
    if (taught) recipe.pairs = taught.pairs;
    given = answer({ session, compute, table, recipe });
    given.notices.unshift(...table.notices, ...(taught?.notices ?? []));
  } finally {
    bar.clear();
  }
  timings.begin('write');
  if (options.out !== undefined)
    writeWhole(options.out, given.file?.() ?? tableText(table, given.columns?.() ?? []));
  saveRecipe?.(withEncoding(recipe, table.dialect.encoding));
  if (!options.json && !given.listsColumns) given.notices.push(...leftOutNotices(table, recipe));
  print(given, options.json);
  if (options.timings) console.error(JSON.stringify(timings.finish()));
}

export function print({ json, text, notices }: Answer, asJson?: boolean): void {
  if (asJson) return console.log(JSON.stringify({ ...json(), notices }));
  const notes = notices.map(({ message }) => t('Note: {0}', message));
  console.log([...text(), ...(notes.length > 0 ? ['', ...notes] : [])].map(printable).join('\n'));
}

/** The columns that Kindred ignored of its own accord, by reason. A program asks `describe` for them. */
function leftOutNotices({ columns }: Table, recipe: Recipe): Notice[] {
  const chosen = new Set(recipe.columns.filter(({ role }) => role).map(({ name }) => name));
  const ignored = columns.filter(({ name, role }) => role === 'ignored' && !chosen.has(name));
  return [...new Set(ignored.map(({ reason }) => reason))].map((reason) => {
    const names = ignored.filter((column) => column.reason === reason).map(({ name }) => name);
    return { code: 'left-out', message: t('Not compared: {0} ({1}).', listOf(names), reason) };
  });
}

/** A saved recipe may outlive a column, but a name typed just now is a slip that would change the answer. */
function requireColumns({ columns }: Table, recipe: Recipe): void {
  const names = columns.map(({ name }) => name);
  const unknown = recipe.columns.find(({ name }) => !names.includes(name));
  if (unknown)
    throw new InputError(
      'unknown-column',
      t('There is no column "{0}". The table has: {1}.', unknown.name, listOf(names)),
    );
}
