import { t } from '@vscode/l10n';
import Papa from 'papaparse';
import { InputError } from '../../core/errors';
import { asBuffer } from '../shared-array';
import { commonest, share } from '../tally';
import { isNumber } from '../values/numbers';
import { splitText, withPlainLineEnds } from './split';

const TYPED = [',', ';', '\t', '|'];
const DELIMITERS = [...TYPED, Papa.UNIT_SEP, Papa.RECORD_SEP];
const SAMPLE_BYTES = 500_000;
const SAMPLE_LINES = 200;
const SAMPLE_CELLS = 30;

/** The line with which a file tells Excel its separator. */
const SEPARATOR_LINE = /^"?sep=([ -~\t])"?[,;\t]*$/i;

export function chooseDelimiter(bytes: Uint8Array, chosen?: string): string {
  if (chosen !== undefined) return checked(chosen);
  const lines = withPlainLineEnds(asBuffer(bytes).toString('utf8', 0, SAMPLE_BYTES)).split('\n');
  refuseOtherFormats(lines);
  const declared = SEPARATOR_LINE.exec(lines[0]);
  if (declared) return checked(declared[1]);

  if (bytes.length > SAMPLE_BYTES && lines.length > 1) lines.pop();
  const filled = lines.filter((line) => line.trim());
  const uncommented = filled.filter((line) => !line.startsWith('#'));
  const sample = (uncommented.length > 1 ? uncommented : filled).slice(0, SAMPLE_LINES);
  const text = sample.join('\n');
  const present = DELIMITERS.filter((delimiter) => text.includes(delimiter));
  const scores = isColumnOfNumbers(sample) ? [] : present.map((delimiter) => score(text, delimiter));
  const best = Math.max(0, ...scores);
  if (best > 0) return present[scores.indexOf(best)];
  // One column: any separator will do that leaves its cells whole.
  return TYPED.find((delimiter) => !present.includes(delimiter)) ?? '\t';
}

/** What a failed download or checkout leaves under a table's name would otherwise be read as a column of words. */
function refuseOtherFormats(lines: string[]): void {
  const opening = lines.slice(0, 3).join('\n').trimStart();
  if (opening.startsWith('version https://git-lfs.'))
    throw new InputError(
      'not-a-table',
      t('This is a Git LFS pointer, not the table itself. Run "git lfs pull".'),
    );
  const format = /^(?:\[\s*)?\{\s*"[^"\n]*"\s*:/.test(opening)
    ? 'JSON'
    : /^<(?:!doctype |html[ >]|\?xml )/i.test(opening)
      ? 'HTML/XML'
      : undefined;
  if (format)
    throw new InputError(
      'not-a-table',
      t('This file holds {0}, not a delimited table. Save the table as CSV.', format),
    );
}

function checked(delimiter: string): string {
  if (delimiter === '\\t' || delimiter === 'tab') return '\t';
  if (delimiter.length === 1 && delimiter <= '~' && !Papa.BAD_DELIMITERS.includes(delimiter))
    return delimiter;
  throw new InputError(
    'delimiter',
    t('"{0}" cannot separate cells. Use one plain character, such as a comma or a semicolon.', delimiter),
  );
}

/** Under a heading without a comma, `1,5` is one number. */
function isColumnOfNumbers([heading, ...lines]: string[]): boolean {
  return lines.length > 0 && !/[,;\t|]/.test(heading) && share(lines, isNumber) > 0.9;
}

/** The right separator gives rows of equal length, and leaves few other separators inside their cells. */
function score(text: string, delimiter: string): number {
  const rows = splitText(text, delimiter);
  const width = commonest(rows.map((row) => row.length).filter((length) => length > 1));
  const regular = rows.filter((row) => row.length === width);
  const span = rows.slice(rows.indexOf(regular[0]), rows.lastIndexOf(regular[regular.length - 1]) + 1);
  const isTable =
    rows[0].length > 1
      ? rows.length < 3 || share(rows, (row) => row.length > 1) > 0.25
      : regular.length > Math.max(1, rows.length / 4) && share(span, (row) => row.length > 1) > 0.8;
  if (!isTable) return 0;
  const cells = regular.flatMap((row) => row.slice(0, SAMPLE_CELLS));
  const unsplit = share(cells, (cell) => /[;\t|]|,\S/.test(cell) && !isNumber(cell));
  return (regular.length / rows.length) * (1 - unsplit / 2);
}
