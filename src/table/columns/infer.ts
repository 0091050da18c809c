import { t } from '@vscode/l10n';
import type { Field, ValueField, WordField } from '../fields/field';
import { namesCode, namesId, namesMeasure, namesName, namesRowNumber } from '../fields/headings';
import type { Sheet } from '../read-sheet';
import { countDistinct } from '../tally';
import { choiceSeparator } from '../values/several-choices';
import { asWords, meansPresent, ordered, scaleOrder, splitChoices, tickBox, unordered } from './categories';
import type { Draft } from './draft';

/** What a field is taken for when the user says nothing. */
export interface Inference {
  draft: Draft;
  /** Why it is no feature, if it isn't. */
  exclusion?: string;
  /** Its cells can stand for their rows. */
  identifies?: boolean;
  /** The columns that it becomes, if its cells list several choices. */
  parts?: [choice: string, Draft][];
}

/** With fewer rows, that numbers repeat or run in order may well be chance. */
const ROWS_TO_TELL = { zeroOne: 4, twoValues: 20, rowNumbers: 10, allDifferent: 5 };
const MAX_LEVELS = 10_000;
const MAX_SCALE_STEPS = 30;

export function inferField(field: Field, sheet: Sheet): Inference {
  const { missing } = field;
  if (missing === sheet.rowCount)
    return { draft: { type: 'text', distinct: 0, missing }, exclusion: t('no values') };
  if (field.kind === 'text') return text(field, field.distinct);
  return field.kind === 'words' ? inferWords(field, sheet) : inferValues(field, sheet);
}

export function plainValues({ kind, values, missing }: ValueField): Draft {
  return { type: kind === 'date' ? 'date' : 'numeric', values, missing };
}

function inferValues(field: ValueField, sheet: Sheet): Inference {
  const { min, max, nextMin, count } = field.profile;
  const draft = plainValues(field);
  if (min === max) {
    return min === 1 && count > 0 && hasUntickedCells(field, sheet, 1)
      ? { draft: tickBox(asWords(field), sheet.emptyRows) }
      : { draft, exclusion: t('the same in every row') };
  }
  if (field.kind === 'date') return { draft };
  if (isRowNumbers(field, sheet)) return { draft, exclusion: t('row numbers') };
  const needed = min === 0 && max === 1 ? ROWS_TO_TELL.zeroOne : ROWS_TO_TELL.twoValues;
  return { draft: nextMin === max && count >= needed ? unordered(asWords(field)) : draft };
}

function isRowNumbers({ index, heading, values, profile }: ValueField, sheet: Sheet): boolean {
  const { isWhole, min, max, count } = profile;
  if (!isWhole || min < 0 || count < sheet.rowCount - sheet.emptyRows.length) return false;
  // Data frames write their index first and unnamed, and it survives sorting and filtering.
  const isIndex = index === 0 && sheet.dialect.headerRow !== 'none' && /^(?:|Unnamed: 0)$/.test(heading);
  if (isIndex) return countDistinct(values) === count;
  if (min > 1 || max - min !== count - 1) return false;
  if (namesRowNumber(heading)) return countDistinct(values) === count;
  let next = min;
  return (
    count >= ROWS_TO_TELL.rowNumbers &&
    !namesMeasure(heading) &&
    values.every((value) => Number.isNaN(value) || value === next++)
  );
}

function inferWords(field: WordField, sheet: Sheet): Inference {
  const { levels } = field;
  const draft = unordered(field);
  if (levels.length === 1) {
    // A constant with a gap or two is still a constant.
    const needed = meansPresent(levels[0]) ? 1 : Math.max(2, sheet.rowCount / 50);
    return hasUntickedCells(field, sheet, needed)
      ? { draft: tickBox(field, sheet.emptyRows) }
      : { draft, exclusion: t('the same in every row') };
  }
  const separator = choiceSeparator(levels);
  if (separator) return { draft, parts: splitChoices(field, separator) };
  const order = levels.length <= MAX_SCALE_STEPS && !field.levelValues ? scaleOrder(field) : undefined;
  if (order && order.length > 2) return { draft: ordered(field, order, 'ordinal') };
  return isText(field, sheet) ? text(field, levels.length) : { draft };
}

function hasUntickedCells(
  { blankCount, missing }: ValueField | WordField,
  sheet: Sheet,
  needed: number,
): boolean {
  return blankCount === missing && blankCount - sheet.emptyRows.length >= needed;
}

/** Categories repeat. In a handful of rows they need not, so there the heading and the position decide. */
function isText({ index, heading, levels, levelValues, missing }: WordField, sheet: Sheet): boolean {
  const count = sheet.rowCount - missing;
  if (levels.length > MAX_LEVELS || (levels.length > 20 && levels.length > count / 2)) return true;
  if (levels.length < 0.9 * count) return false;
  if (count >= ROWS_TO_TELL.allDifferent || namesId(heading) || namesName(heading)) return true;
  return index === 0 && !levelValues && sheet.fields.some(({ kind }) => kind === 'number');
}

function text({ heading, missing }: Field, distinct: number): Inference {
  const exclusion = namesCode(heading)
    ? t('ids, too varied to be categories')
    : t('text, too varied to be categories');
  return { draft: { type: 'text', distinct, missing }, exclusion, identifies: true };
}
