// Text in columns, as printed by a terminal or R: between two cells lie as many spaces as it takes.
import type { Compute } from '../../compute/compute';
import { LINE_FEED, QUOTE, RETURN, SPACE } from '../../compute/kernels/bytes';
import { asBuffer, sharedArray } from '../shared-array';
import { commonest, share } from '../tally';
import { splitText, withPlainLineEnds } from './split';

const SAMPLE_BYTES = 200_000;
const CHECKED_BYTES = 2 ** 22;

/** Makes each run of separating spaces one, if that evens the rows out. Otherwise two spaces hold an empty cell. */
export function withoutAlignment(bytes: Uint8Array, delimiter: string, compute: Compute): Uint8Array {
  if (delimiter !== ' ') return bytes;
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  return evenness(squeezed(sample, compute)) > evenness(sample) ? squeezed(bytes, compute) : bytes;
}

/** The share of the rows that have the commonest length. */
function evenness(bytes: Uint8Array): number {
  const lengths = splitText(withPlainLineEnds(asBuffer(bytes).toString()), ' ').map(({ length }) => length);
  const usual = commonest(lengths);
  return share(lengths, (length) => length === usual);
}

function squeezed(bytes: Uint8Array, compute: Compute): Uint8Array {
  const kept = sharedArray(Uint8Array, bytes.length);
  let length = 0;
  for (let at = 0, isLineStart = true, opensWithQuote = false, isQuoted = false; at < bytes.length; at++) {
    if (at % CHECKED_BYTES === 0) compute.checkpoint();
    const byte = bytes[at];
    if (!isQuoted) {
      if (byte === SPACE && (isLineStart || endsCell(bytes.at(at + 1) ?? LINE_FEED))) continue;
      if (isLineStart || bytes[at - 1] === SPACE) opensWithQuote = byte === QUOTE;
      isLineStart = byte === LINE_FEED || byte === RETURN;
    }
    if (byte === QUOTE && opensWithQuote) isQuoted = !isQuoted;
    kept[length++] = byte;
  }
  return kept.subarray(0, length);
}

function endsCell(byte: number): boolean {
  return byte === SPACE || byte === LINE_FEED || byte === RETURN;
}
