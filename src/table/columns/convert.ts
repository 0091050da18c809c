import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import type { Field, ValueField, WordField } from '../fields/field';
import { rereadField } from '../fields/read-fields';
import type { Sheet } from '../read-sheet';
import type { ColumnChoice, ColumnType } from '../table';
import { countDistinct } from '../tally';
import { listOf, quoted } from '../../core/wording';
import { binned } from './bins';
import { asWords, asymmetric, ordered, requireTwoLevels, scaleOrder, unordered } from './categories';
import type { Draft } from './draft';
import { plainValues } from './infer';

const MAX_BINS = 1000;
const MAX_CLASSES = 1000;
/** So many different values can be classes however few the rows. */
const FEW_CLASSES = 20;

/** Fields that were read again, kept so that the next change in the set-up doesn't cost another pass. */
const rereadings = new WeakMap<Field, Partial<Record<Field['kind'], Field>>>();

/** A field as the type that the user chose. Its notices replace the field's own. */
export function convert(
  field: Field,
  type: ColumnType,
  choice: Partial<ColumnChoice>,
  sheet: Sheet,
  compute: Compute,
): Draft {
  if (type === 'text') return { type, missing: field.missing, distinct: distinctIn(field) };
  if (type === 'numeric' || type === 'ratio' || type === 'date' || choice.bins !== undefined) {
    const isDate = type === 'date' || (type === 'ordinal' && field.kind === 'date');
    const values = valuesOf(field, isDate ? 'date' : 'number', sheet, compute);
    const draft =
      choice.bins === undefined ? plainValues(values) : binned(values, checkedBins(field, choice.bins));
    return {
      ...draft,
      ...(type === 'ratio' && draft.type === 'numeric' && { type }),
      notices: values.notices,
    } as Draft;
  }
  const words = wordsOf(field, sheet, compute);
  if (type === 'binary') requireTwoLevels(words);
  const draft =
    type === 'asymmetric'
      ? asymmetric(words, choice.order, sheet.emptyRows)
      : type === 'ordinal'
        ? ordinal(words, choice.order)
        : unordered(words, type);
  return { ...draft, notices: [...words.notices, ...(draft.notices ?? [])] };
}

/** A label's values as classes, if they are few enough. */
export function asClasses(field: Field, sheet: Sheet, compute: Compute): Draft | undefined {
  const distinct = distinctIn(field);
  const isMeasured = field.kind === 'number' && !field.profile.isWhole;
  const limit = isMeasured ? FEW_CLASSES : Math.min(MAX_CLASSES, Math.max(FEW_CLASSES, sheet.rowCount / 2));
  if (distinct > limit) return undefined;
  const words = wordsOf(field, sheet, compute);
  return { ...unordered(words), notices: words.notices };
}

function distinctIn(field: Field): number {
  if (field.kind === 'text') return field.distinct;
  return field.kind === 'words' ? field.levels.length : countDistinct(field.values);
}

function reread(field: Field, kind: 'number' | 'date' | 'words', sheet: Sheet, compute: Compute): Field {
  if (field.kind === kind) return field;
  const known = rereadings.get(field) ?? {};
  rereadings.set(field, known);
  const hasOnlyValues = 'values' in field && field.strayCount === 0;
  return (known[kind] ??=
    kind === 'words' && hasOnlyValues ? asWords(field) : rereadField(sheet.reader, field, kind, compute));
}

function wordsOf(field: Field, sheet: Sheet, compute: Compute): WordField {
  return reread(field, 'words', sheet, compute) as WordField;
}

function valuesOf(field: Field, kind: 'number' | 'date', sheet: Sheet, compute: Compute): ValueField {
  const values = reread(field, kind, sheet, compute) as ValueField;
  if (values.profile.count > 0) return values;
  throw new InputError(
    'column-type',
    kind === 'date'
      ? t('{0} holds no dates. Choose another type for it.', quoted(field.name))
      : t('{0} holds no numbers. Choose another type for it.', quoted(field.name)),
  );
}

function checkedBins({ name }: Field, bins: number): number {
  if (Number.isInteger(bins) && bins >= 2 && bins <= MAX_BINS) return bins;
  throw new InputError(
    'bins',
    t('{0} can be cut into 2 to {1} bins, not {2}.', quoted(name), MAX_BINS, bins),
  );
}

function ordinal(words: WordField, chosenOrder?: string[]): Draft {
  const order = chosenOrder?.length ? chosenOrder : words.levelValues ? words.levels : scaleOrder(words);
  if (order) return ordered(words, order, 'ordinal');
  const sorted = words.levels.toSorted(new Intl.Collator('en', { numeric: true }).compare);
  const message = t(
    '{0} was put in alphabetical order: {1}. Set its order if that is wrong.',
    quoted(words.name),
    listOf(sorted.map(quoted)),
  );
  return { ...ordered(words, sorted, 'ordinal'), notices: [{ code: 'assumed-order', message }] };
}
