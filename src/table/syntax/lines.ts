import { END_OF_FILE, LINE_FEED, RETURN, SPACE, TAB } from '../../compute/kernels/bytes';
import { asBuffer } from '../shared-array';

/** The line that each of some ascending offsets is on, counting from 1. */
export function linesAt(bytes: Uint8Array, offsets: number[]): number[] {
  const nextEnd = lineEndFinder(bytes.subarray(0, offsets.at(-1) ?? 0));
  let line = 1;
  let position = 0;
  return offsets.map((offset) => {
    for (let end; (end = nextEnd(position)) < offset; position = end + 1) {
      if (bytes[end] === LINE_FEED || bytes[end + 1] !== LINE_FEED) line++;
    }
    return line;
  });
}

/** Every line as an editor counts them, so a file that ends with a line end has an empty last line. */
export function visitLines(bytes: Uint8Array, visit: (start: number, end: number) => void): void {
  const nextEnd = lineEndFinder(bytes);
  for (let start = 0, end; start <= bytes.length; start = end + 1) {
    end = nextEnd(start);
    visit(start, end);
    if (bytes[end] === RETURN && bytes[end + 1] === LINE_FEED) end++;
  }
}

export function isBlank(bytes: Uint8Array, start: number, end: number, separator: number): boolean {
  for (let i = start; i < end; i++) {
    const byte = bytes[i];
    if (byte === separator || (byte !== SPACE && byte !== TAB && byte !== END_OF_FILE)) return false;
  }
  return true;
}

export function lineEndFinder(bytes: Uint8Array): (from: number) => number {
  const [nextFeed, nextReturn] = [finder(bytes, LINE_FEED), finder(bytes, RETURN)];
  return (from) => Math.min(nextFeed(from), nextReturn(from));
}

/** Finds a byte from ever later positions, searching each stretch once. Past the last one, it gives the length. */
function finder(bytes: Uint8Array, byte: number): (from: number) => number {
  const buffer = asBuffer(bytes);
  let found = -1;
  return (from) => {
    if (found < from) found = buffer.indexOf(byte, from);
    if (found < 0) found = bytes.length;
    return found;
  };
}
