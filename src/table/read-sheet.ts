import { t } from '@vscode/l10n';
import Papa from 'papaparse';
import type { Compute } from '../compute/compute';
import { InputError } from '../core/errors';
import type { Dialect, ReadingOptions, Source } from './table';

/** A file's cells, before any choice about its columns. */
export interface Sheet {
  names: string[];
  rows: string[][];
  source: Source;
  dialect: Dialect;
}

export function readSheet(bytes: Uint8Array, options: ReadingOptions, compute: Compute): Sheet {
  compute.checkpoint();
  const delimiter = options.delimiter ?? ',';
  const text = new TextDecoder().decode(bytes.slice());
  const [names, ...rows] = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: true }).data;
  if (rows.length === 0) throw new InputError('empty', t('The file has no rows of data.'));
  const lines = rows.map((row) => Buffer.from(Papa.unparse([row], { delimiter }) + '\n'));
  const rowStarts = new Uint32Array(rows.length + 1);
  lines.forEach((line, row) => (rowStarts[row + 1] = rowStarts[row] + line.length));
  return {
    names,
    rows,
    source: { bytes: Buffer.concat(lines), delimiter, rowStarts },
    dialect: { encoding: 'utf-8', delimiter, decimal: '.', headerRow: 1, skippedLines: [] },
  };
}
