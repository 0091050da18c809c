// The readable form of what `kindred outliers` answers.
import { t } from '@vscode/l10n';
import { lookUp, outlierMethods } from '../analysis/catalog';
import type {
  FaultsResult,
  Listing,
  OutlierResult,
  Reason,
  RowExplanation,
  RowName,
} from '../analysis/results';
import { formatCount, listOf, quoted } from '../core/wording';
import { ORDINARY } from '../explain/reasons';
import { describeReason } from './reason-text';
import { formatMethod, formatRow, formatScore, formatShare, formatValue, tabulate } from './text';

export type Faults = Omit<FaultsResult, 'notices'>;

const ROWS_PRINTED = 20;
const FAULTS_PRINTED = 10;
const REASONS_PRINTED = 3;

export function describeOutliers(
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

export function describeFaults({
  suspectCells,
  unreadableCells,
  duplicateRows,
  repeatedIds,
}: Faults): string[] {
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

export function describeRow(explanation: RowExplanation, rowCount: number): string[] {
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
