import type { Compute } from '../../compute/compute';
import { sampleIndices, seededRandom } from '../../core/random';
import { splitRows } from '../syntax/split';
import type { ReadingOptions, Source } from '../table';
import { defineColumnLoop } from '../column-loop';
import { countDistinct } from '../tally';
import { isMissingValue } from '../values/missing';
import { tidy } from '../values/text';
import { choiceSeparator } from '../values/several-choices';
import type { Field } from './field';
import { dateFormat, type Format, guessFormat, type Habits, habitsOf, numberFormat } from './format';
import { profileColumns } from './profile';
import { type Cells, type Scan, scanColumns, type Scanned } from './scan';
import { type Naming, toleratesStrays, valueField } from './value-field';
import { wordField } from './word-field';

/** What is needed to read a field's cells, at first or again. */
export interface Reader extends Cells {
  habits: Habits;
}

export interface Fields extends Omit<Scan, 'columns'> {
  fields: Field[];
  reader: Reader;
}

const SAMPLE_ROWS = 1000;
const SAMPLE_CELLS = 100_000;

/** Guesses each field's format from a sample, reads all rows, and reads again the fields that prove it wrong. */
export function readFields(
  source: Source,
  namings: Naming[],
  options: ReadingOptions,
  compute: Compute,
): Fields {
  const cells = { source, width: namings.length, missing: (options.missing ?? []).map(tidy) };
  const samples = sampleFields(cells, namings, compute);
  compute.checkpoint();
  const habits = habitsOf(samples, source.delimiter, options);
  const formats = namings.map(({ heading }, i): Format => {
    compute.checkpoint();
    const format = guessFormat(heading, samples[i], habits);
    return format.kind === 'words' && isSurelyText(samples[i]) ? { kind: 'text' } : format;
  });
  const scan = (fields: number[]): Scan =>
    scanColumns(
      cells,
      fields.map((field) => ({ field, format: formats[field] })),
      compute,
    );
  const { columns, raggedRows, emptyRows } = scan(namings.map(({ index }) => index));

  const revise = (revised: (field: number) => Format): void => {
    const changed = [...columns.keys()].filter((field) => {
      if (columns[field].strayCount === 0) return false;
      compute.checkpoint();
      const before = JSON.stringify(formats[field]);
      return JSON.stringify((formats[field] = revised(field))) !== before;
    });
    if (changed.length > 0) scan(changed).columns.forEach((column, i) => (columns[changed[i]] = column));
  };
  revise((field) => {
    const seen = [...new Set([...samples[field], ...columns[field].spellings])];
    // A sample can miss every cell of a sparse column, whose strays then speak for it only if they are many.
    if (samples[field].length === 0 && !toleratesStrays(columns[field]))
      return guessFormat(namings[field].heading, seen, habits);
    const format = formats[field];
    return format.kind === 'date'
      ? dateFormat(seen, habits, format.takesNumbers)
      : numberFormat(seen, habits);
  });
  revise((field) => (toleratesStrays(columns[field]) ? formats[field] : { kind: 'words' }));

  const fields = fieldsFrom(namings, formats, columns, cells.missing, compute);
  return { fields, raggedRows, emptyRows, reader: { ...cells, habits } };
}

/** Reads a field as the kind that the user asked for, whatever does not fit becoming missing. */
export function rereadField(
  reader: Reader,
  field: Field,
  kind: 'number' | 'date' | 'words',
  compute: Compute,
): Field {
  const [sample] = sampleFields(reader, [field], compute);
  const format: Format =
    kind === 'number'
      ? numberFormat(sample, reader.habits)
      : kind === 'date'
        ? dateFormat(sample, reader.habits, true)
        : { kind };
  const [scanned] = scanColumns(reader, [{ field: field.index, format }], compute).columns;
  return fieldsFrom([field], [format], [scanned], reader.missing, compute)[0];
}

/** Rows at random, because a sorted file's first rows, or its every hundredth, mislead. */
function sampleFields({ source, width, missing }: Cells, namings: Naming[], compute: Compute): string[][] {
  const size = Math.max(10, Math.min(SAMPLE_ROWS, Math.floor(SAMPLE_CELLS / width)));
  const rows = splitRows(source, sampleIndices(seededRandom(1), source.rowStarts.length - 1, size));
  return namings.map(({ index }) => {
    compute.checkpoint();
    return rows
      .map((row) => tidy(row[index] ?? ''))
      .filter((cell) => !isMissingValue(cell) && !missing.includes(cell));
  });
}

/** A large sample with hardly a repeat stands for far too many words to be categories. */
function isSurelyText(sample: string[]): boolean {
  return (
    sample.length > SAMPLE_ROWS / 2 && new Set(sample).size > 0.99 * sample.length && !choiceSeparator(sample)
  );
}

const countTexts = defineColumnLoop('columns.texts', (hashes: Float64Array) => countDistinct(hashes));

function fieldsFrom(
  namings: Naming[],
  formats: Format[],
  columns: Scanned[],
  missingTexts: string[],
  compute: Compute,
): Field[] {
  const floats = columns.map(({ cells }) => cells).filter((cells) => cells instanceof Float64Array);
  const hashes = columns
    .filter((_, i) => formats[i].kind === 'text')
    .map(({ cells }) => cells as Float64Array);
  const profiles = profileColumns(floats, compute).values();
  const distinctCounts = countTexts(hashes, compute).values();
  return namings.map((naming, i): Field => {
    compute.checkpoint();
    const [format, scanned] = [formats[i], columns[i]];
    if (format.kind === 'words') return wordField(naming, scanned, missingTexts, compute);
    const profile = profiles.next().value!;
    if (format.kind === 'number' || format.kind === 'date')
      return valueField(naming, format, scanned, profile);
    const missing = scanned.cells.length - profile.count;
    return { ...naming, kind: 'text', missing, distinct: distinctCounts.next().value!, notices: [] };
  });
}
