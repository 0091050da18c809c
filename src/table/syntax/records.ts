import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { Stop } from '../../compute/kernels/record-states';
import { defineTask } from '../../compute/task';
import { InputError } from '../../core/errors';
import { MAX_COLUMNS, MAX_ROW_BYTES, requireReadableShape } from '../limits';
import { sharedArray } from '../shared-array';
import { lineEndFinder, linesAt } from './lines';
import { windowOn } from './window';

/** The records that start in a stretch of the file. */
interface Stretch {
  from: number;
  starts: Uint32Array;
  stop: Stop;
  /** Where the next stretch starts, or the fault lies. */
  next: number;
}

interface Text {
  bytes: Uint8Array;
  delimiter: string;
}

const STRETCH_BYTES = 2 ** 20;
/** How far past its stretch a record is followed at first. */
const OVERHANG_BYTES = 2 ** 18;
/** Rows are counted after so many bytes, to refuse a file of too many early. */
const ROUND_BYTES = 32 * STRETCH_BYTES;
/** Titles and notes are records, but not rows. */
const SPARE_RECORDS = 10_000;

/**
 * Where each record that isn't a blank line starts, and last the end of the file. Knowing this lets threads
 * take pieces of the file, and lets any row be read again alone.
 */
export function findRecords(bytes: Uint8Array, delimiter: string, compute: Compute): Uint32Array {
  const text = { bytes, delimiter };
  const found: Uint32Array[] = [];
  let [count, position] = [0, 0];
  for (let offset = 0; offset < bytes.length; offset += ROUND_BYTES) {
    const end = Math.min(bytes.length, offset + ROUND_BYTES);
    const guesses = compute.phase(offset / bytes.length, end / bytes.length, () =>
      compute.parallel(guessRecords, { ...text, offset }, end - offset, STRETCH_BYTES),
    );
    guesses.forEach((guess, i) => {
      const to = Math.min(end, offset + (i + 1) * STRETCH_BYTES);
      const isRight = guess.from === position && guess.stop === Stop.Done;
      const { starts, next } = isRight ? guess : wholeRecordsIn(text, position, to, compute);
      found.push(starts);
      position = next;
      requireReadableShape((count += starts.length) - SPARE_RECORDS, 1);
    });
  }
  const all = sharedArray(Uint32Array, count + 1).fill(bytes.length, count);
  count = 0;
  for (const starts of found) {
    all.set(starts, count);
    count += starts.length;
  }
  return all;
}

/** Takes a stretch's first line for a record's. Within a quoted cell it isn't, which the stretch before shows. */
const guessRecords = defineTask('records.guess', (work: Text & { offset: number }, block, compute) => {
  const [start, to] = [work.offset + block.start, work.offset + block.end];
  const from = start === 0 ? 0 : lineEndFinder(work.bytes.subarray(0, to))(start - 1) + 1;
  return recordsIn(work, from, to, OVERHANG_BYTES, compute);
});

/** Follows the last record for as far as it goes, and throws at a fault. */
function wholeRecordsIn(text: Text, from: number, to: number, compute: Compute): Stretch {
  for (let overhang = OVERHANG_BYTES; ; overhang *= 4) {
    compute.checkpoint();
    const stretch = recordsIn(text, from, to, overhang, compute);
    const { stop, next } = stretch;
    if (stop === Stop.Done) return stretch;
    if (stop === Stop.TooManyCells) requireReadableShape(1, Infinity);
    const hasMore = to + overhang < text.bytes.length && overhang < MAX_ROW_BYTES;
    if (stop !== Stop.UnclosedQuote && hasMore) continue;

    const [line] = linesAt(text.bytes, [next]);
    throw stop === Stop.OpenRecord
      ? new InputError(
          'too-large',
          t('Line {0} is longer than the {1} MB that a row can be.', line, MAX_ROW_BYTES / 2 ** 20),
        )
      : new InputError('quote', t('A quote on line {0} is never closed. Close it or remove it.', line));
  }
}

export function recordsIn(
  { bytes, delimiter }: Text,
  from: number,
  to: number,
  overhang: number,
  compute: Compute,
): Stretch {
  if (from >= to) return { from, starts: new Uint32Array(), stop: Stop.Done, next: from };
  return compute.scratch(() => {
    const window = windowOn(bytes, from, to + overhang, compute);
    const endsFile = to + overhang >= bytes.length;
    // A record takes two bytes at least.
    const [starts, state] = [compute.ints(1 + ((to - from) >> 1)), compute.ints(2)];
    const separator = delimiter.charCodeAt(0);
    const stop = compute.kernels.findRecordStarts(
      window,
      window.length,
      endsFile,
      to - from,
      separator,
      MAX_COLUMNS,
      starts,
      state,
    );
    const [count, next] = state;
    const inFile = new Uint32Array(count);
    for (let i = 0; i < count; i++) inFile[i] = from + starts[i];
    return { from, starts: inFile, stop, next: from + next };
  });
}
