import { TypedFastBitSet } from 'typedfastbitset';
import type { Compute } from '../../compute/compute';
import { indicesWhere } from '../../core/arrays';
import { splitRow, textOfRows } from '../../table/syntax/split';
import type { Source } from '../../table/table';
import type { RowBits } from '../selection';
import type { RowFilter } from './results';
import type { RowsSnapshot } from './snapshot';

type RowTest = (row: number) => boolean;

const BLOCK_BYTES = 32_768;

/** In the table's order. */
export function filterRows(snapshot: RowsSnapshot, filter: RowFilter, compute: Compute): Int32Array {
  const { source, clusters, flagged = new Uint32Array() } = snapshot;
  const tests: RowTest[] = [];
  if (filter.cluster !== undefined) tests.push((row) => clusters?.[row] === filter.cluster);
  if (filter.flagged) tests.push(isAmong(flagged));
  if (filter.among) tests.push(isAmong(filter.among));
  if (filter.text) tests.push(holdsText(source, filter.text, compute));
  const meetsAll = tests.reduce(
    (earlier, test) => (row) => earlier(row) && test(row),
    () => true,
  );
  return indicesWhere(source.rowStarts.length - 1, meetsAll);
}

function isAmong(bits: RowBits): RowTest {
  const rows = TypedFastBitSet.fromWords(bits);
  return (row) => rows.has(row);
}

/** Takes rows in ascending order. Most are ruled out a block at a time, without being split into cells. */
function holdsText(source: Source, text: string, compute: Compute): RowTest {
  const { rowStarts, delimiter } = source;
  // The file doubles a cell's quotes, so only the text up to one is sure to be there as it is.
  const [inCell, inFile] = [text, text.split('"')[0]].map(patternFor);
  const needsCells = text.includes('"') || text.includes(delimiter);
  let [blockEnd, isInBlock] = [0, false];
  return (row) => {
    if (row >= blockEnd) {
      compute.checkpoint();
      blockEnd = row + 1;
      while (blockEnd + 1 < rowStarts.length && rowStarts[blockEnd] - rowStarts[row] < BLOCK_BYTES)
        blockEnd++;
      isInBlock = inFile.test(textOfRows(source, row, blockEnd));
    }
    if (!isInBlock || !inFile.test(textOfRows(source, row, row + 1))) return false;
    return !needsCells || splitRow(source, row).some((cell) => inCell.test(cell));
  };
}

function patternFor(text: string): RegExp {
  return new RegExp(text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'i');
}
