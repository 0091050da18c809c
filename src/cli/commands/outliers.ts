import { t } from '@vscode/l10n';
import { type Command, Option } from 'commander';
import { outlierColumns, perTableRow } from '../../analysis/export/result-columns';
import { lookUp, outlierMethods } from '../../analysis/catalog';
import { flagRows } from '../../analysis/outliers/scoring';
import type {
  FaultsResult,
  Listing,
  OutlierResult,
  Reason,
  RowExplanation,
  RowName,
} from '../../analysis/results';
import { formatCount, listOf, quoted } from '../../core/wording';
import { ORDINARY } from '../../explain/reasons';
import { number, wholeNumberFrom } from '../arguments';
import { recipeFrom, type TableOptions, withTableOptions } from '../options';
import { describeReason } from '../reason-text';
import { type Answer, type Context, runOnTable } from '../run';
import { formatMethod, formatRow, formatScore, formatShare, formatValue, tabulate } from '../text';

interface OutlierOptions extends TableOptions {
  method?: string;
  count?: number;
  threshold?: number;
  within?: string;
  row?: number;
}

const ROWS_PRINTED = 20;
const FAULTS_PRINTED = 10;
const REASONS_PRINTED = 3;

export function outliersCommand(program: Command): void {
  const command = program
    .command('outliers')
    .description(t('find the odd rows, and say why'))
    .option('--method <id>', t('see "kindred methods" (default: auto)'))
    .option('--within <column>', t('score each group of this column by itself'))
    .option('--row <n>', t('explain this row, counting data rows from 1'), wholeNumberFrom(1))
    .option('--out <file>', t('write the table again, with the scores added'))
    .option('--save-recipe <file>', t('write these settings as a recipe for "kindred run"'))
    .addOption(
      new Option('--count <n>', t('flag this many rows'))
        .argParser(wholeNumberFrom(0))
        .conflicts('threshold'),
    )
    .option(
      '--threshold <score>',
      t('flag the rows above this score (default: chosen from the scores)'),
      number,
    );

  withTableOptions(command).action((file: string, options: OutlierOptions) => {
    const { method: id, count, threshold, within } = options;
    const recipe = recipeFrom(options, (parameters) => ({
      outliers: { id, parameters, count, threshold, within },
    }));
    runOnTable(file, options, recipe, (context) => outlierAnswer(context, options));
  });
}

export function outlierAnswer({ session, table, recipe }: Context, options: OutlierOptions = {}): Answer {
  const { notices, ...result } = session.outliers(recipe);
  const explanation = options.row === undefined ? undefined : session.explainRow(recipe, options.row - 1);
  const { notices: faultNotices, ...faults } = session.faults(recipe);
  const space = session.space(recipe);
  const fitted = session.stages.scores(recipe).value;
  const { rows } = session.stages.prepared(recipe).value;
  const flags = flagRows(fitted, recipe.outliers).rows;
  const scores = perTableRow(table, rows, (row) => fitted.scores[row]);
  return {
    json: () => ({
      ...result,
      distance: space.distance,
      top: result.top.map(fromOne),
      explanation: explanation && {
        ...fromOne(explanation),
        neighbors: explanation.neighbors.map(fromOne),
      },
      faults: faultsFromOne(faults),
      flagged: Array.from(flags, (row) => rows[row] + 1),
      scores,
    }),
    columns: () => outlierColumns(session, recipe),
    text: () =>
      explanation
        ? describeRow(explanation, space.rowCount)
        : [...describeOutliers(result, space.rowCount), ...describeFaults(faults)],
    notices: [...space.notices, ...notices, ...faultNotices],
  };
}

type Faults = Omit<FaultsResult, 'notices'>;

function fromOne<Entry extends RowName>(entry: Entry): Entry {
  return { ...entry, row: entry.row + 1 };
}

function faultsFromOne({ suspectCells, unreadableCells, duplicateRows, repeatedIds }: Faults): Faults {
  const mapped = <Item>({ items, total }: Listing<Item>, change: (item: Item) => Item): Listing<Item> => ({
    items: items.map(change),
    total,
  });
  return {
    suspectCells: mapped(suspectCells, fromOne),
    unreadableCells: mapped(unreadableCells, fromOne),
    duplicateRows: mapped(duplicateRows, (set) => ({ ...set, rows: set.rows.map(fromOne) })),
    repeatedIds: mapped(repeatedIds, (set) => ({ ...set, rows: set.rows.map(fromOne) })),
  };
}

function describeOutliers(
  { method, parameters, threshold, flaggedCount, top }: Omit<OutlierResult, 'notices'>,
  rowCount: number,
): string[] {
  const rows = top
    .slice(0, ROWS_PRINTED)
    .map((entry) => [
      formatRow(entry),
      formatScore(entry.score),
      entry.flagged ? '*' : '',
      sentenceFor(entry.reasons),
    ]);
  return [
    flaggedCount === 0
      ? t('No outliers in {0} rows.', formatCount(rowCount))
      : t('{0} of {1} rows are flagged (*).', formatCount(flaggedCount), formatCount(rowCount)),
    t(
      '{0}, threshold {1}.',
      formatMethod(lookUp(outlierMethods, method).title, parameters),
      formatScore(threshold),
    ),
    '',
    ...tabulate([t('Row'), t('Score'), '', t('Why')], rows),
  ];
}

function describeFaults({ suspectCells, unreadableCells, duplicateRows, repeatedIds }: Faults): string[] {
  const section = <Item>(
    title: string,
    { items, total }: Listing<Item>,
    line: (item: Item) => string,
  ): string[] => {
    const lines = items.slice(0, FAULTS_PRINTED).map(line);
    if (total > lines.length) lines.push(t('and {0} more', formatCount(total - lines.length)));
    return total === 0 ? [] : ['', `${title} (${formatCount(total)})`, ...lines.map((text) => `  ${text}`)];
  };
  const numbers = (rows: RowName[], count: number): string =>
    listOf(
      rows.map(({ row }) => row + 1),
      count,
    );
  return [
    ...section(t('Suspect cells'), suspectCells, (cell) =>
      t('Row {0}: {1}.', formatRow(cell), describeReason(cell)),
    ),
    ...section(t("Cells that couldn't be read"), unreadableCells, (cell) =>
      t('Row {0}: {1} holds {2}.', formatRow(cell), cell.column, quoted(cell.text)),
    ),
    ...section(t('Sets of duplicate rows'), duplicateRows, ({ rows, count }) =>
      t('Rows {0} are the same.', numbers(rows, count)),
    ),
    ...section(t('Repeated ids'), repeatedIds, ({ column, value, rows, count }) =>
      t('{0} {1} is in rows {2}.', column, quoted(value), numbers(rows, count)),
    ),
  ];
}

function describeRow(explanation: RowExplanation, rowCount: number): string[] {
  const { score, rank, flagged, reasons, neighbors, inspection } = explanation;
  const standing = [formatRow(explanation), formatScore(score), formatCount(rank), formatCount(rowCount)];
  const lines = [
    flagged
      ? t('Row {0} is flagged. It scores {1}, which ranks {2} of {3}.', ...standing)
      : t('Row {0} is not flagged. It scores {1}, which ranks {2} of {3}.', ...standing),
    sentenceFor(reasons),
    '',
    ...tabulate(
      ['', ...reasons.map(({ column }) => column)],
      [
        [t('This row'), ...reasons.map(({ value }) => formatValue(value))],
        [t('Expected'), ...reasons.map(({ expected }) => (expected === null ? '' : formatValue(expected)))],
        [t('Share'), ...reasons.map(({ share }) => formatShare(share))],
        ...neighbors.map((near) => [t('Nearby row {0}', formatRow(near)), ...near.values.map(formatValue)]),
      ],
    ),
  ];
  if (!inspection) return lines;
  const { columns, figures } = inspection;
  return [
    ...lines,
    '',
    t("The method's own figures, which are not reasons:"),
    ...tabulate(
      [t('Column'), ...figures.map(({ title }) => title)],
      columns.map((column, i) => [column, ...figures.map(({ values }) => formatValue(values[i]))]),
    ),
  ];
}

function sentenceFor(reasons: Reason[]): string {
  const odd = reasons.filter(({ oddness }) => oddness > ORDINARY).slice(0, REASONS_PRINTED);
  if (odd.length > 0) return `${odd.map(describeReason).join('; ')}.`;
  return reasons.length > 0
    ? t('No one cell stands out; at most, {0}.', describeReason(reasons[0]))
    : t('No one cell stands out.');
}
