import type { Compute } from '../compute/compute';
import { defineTask } from '../compute/task';
import { sharedArray } from './shared-array';
import { visitCells } from './syntax/split';
import type { Source } from './table';

const ROWS_PER_BLOCK = 20_000;

/**
 * Two 32-bit words for each row, from its cells without their padding, or from the one in `field`. Saved recipes
 * hold these, so the function must never change.
 */
export function hashRows(source: Source, field: number | undefined, compute: Compute): Uint32Array {
  const rowCount = source.rowStarts.length - 1;
  const words = sharedArray(Uint32Array, 2 * rowCount);
  compute.parallel(hashBlock, { source, field, words }, rowCount, ROWS_PER_BLOCK);
  return words;
}

export function hashAt(words: Uint32Array, row: number): string {
  return Array.from(words.subarray(2 * row, 2 * row + 2), (word) => word.toString(16).padStart(8, '0')).join(
    '',
  );
}

/** What `hashRows` gives for one field that holds this text. */
export function hashOfCell(text: string): string {
  const words = new Uint32Array(2);
  addCell(words, 0, 0, text, 0, text.length);
  return hashAt(words, 0);
}

const hashBlock = defineTask(
  'rows.hash',
  ({ source, field: only, words }: { source: Source; field?: number; words: Uint32Array }, block) =>
    visitCells(source, block.start, block.end, {
      cell(row, field, text, start, end) {
        if (only === undefined || field === only) addCell(words, row, field - (only ?? 0), text, start, end);
      },
    }),
);

/** An empty cell adds nothing, so that trailing separators don't matter. */
function addCell(
  words: Uint32Array,
  row: number,
  field: number,
  text: string,
  start: number,
  end: number,
): void {
  while (start < end && text.charCodeAt(start) <= 32) start++;
  while (start < end && text.charCodeAt(end - 1) <= 32) end--;
  if (start === end) return;
  let first = Math.imul(words[2 * row] ^ (0x10000 + field), 0x01000193);
  let second = Math.imul(words[2 * row + 1] + 0x10000 + field, 0x5bd1e995);
  for (let i = start; i < end; i++) {
    first = Math.imul(first ^ text.charCodeAt(i), 0x01000193);
    second = Math.imul((second ^ (second >>> 15)) + text.charCodeAt(i), 0x5bd1e995);
  }
  words[2 * row] = first;
  words[2 * row + 1] = second;
}
