// Where a file's records and cells begin and end. The bytes must be followed by 17 line feeds, since they are
// searched 16 at a time.
import { int, setFloat, setInt } from './arrays';
import { END_OF_FILE, LINE_FEED, QUOTE, RETURN, SPACE, TAB } from './bytes';
import { RowShape, Stop } from './record-states';
import { byteAt, readDecimal } from './decimals';
import { numberSpelling } from './spellings';

/** What `endOfCell` gives in place of an address. */
const OPEN: usize = 0;
const UNCLOSED: usize = 1;

/**
 * Lists the offsets of the records that start before `to` and aren't blank lines. `state` gets their count, and
 * the offset where the next record starts or the fault lies.
 */
export function findRecordStarts(
  bytes: usize,
  length: i32,
  endsFile: bool,
  to: i32,
  separator: i32,
  mostCells: i32,
  starts: usize,
  state: usize,
): i32 {
  const limit = bytes + length;
  let start = bytes;
  for (let count = 0; start < bytes + to; setInt(state, 0, count)) {
    let end = nextOf(start, QUOTE);
    if (byteAt(end) === QUOTE || <i32>(end - start) > 4 * mostCells) {
      for (let cell = start, cellCount = 1; ; cell = end + 1) {
        end = endOfCell(cell, limit, separator);
        setInt(state, 1, <i32>(cell - bytes));
        if (end <= UNCLOSED) return end === OPEN ? Stop.OpenQuote : Stop.UnclosedQuote;
        if (byteAt(end) !== separator) break;
        if (++cellCount > mostCells) return Stop.TooManyCells;
      }
    }
    setInt(state, 1, <i32>(start - bytes));
    if (end === limit && !endsFile) return Stop.OpenRecord;
    if (!isBlankLine(start, end, separator)) setInt(starts, count++, <i32>(start - bytes));
    start = end + 1;
  }
  setInt(state, 1, <i32>(start - bytes));
  return Stop.Done;
}

/**
 * Fills `values` with `width` cells a row: a plain number in its field's decimal mark, or else NaN, and then
 * `spellings` numbers the cell. A field whose mark is 0 has no plain numbers. An absent cell is empty.
 */
export function splitCells(
  bytes: usize,
  length: i32,
  rowStarts: usize,
  rowCount: i32,
  separator: i32,
  marks: usize,
  width: i32,
  values: usize,
  spellings: usize,
  bounds: usize,
  slots: usize,
  mask: i32,
  shapes: usize,
): void {
  for (let row = 0; row < rowCount; row++) {
    let isEmpty = true;
    let overflows = false;
    let field = 0;
    for (let start = bytes + int(rowStarts, row), end: usize; ; start = end + 1) {
      const cell = row * width + field;
      const mark = field < width ? int(marks, field) : 0;
      end = mark > 0 ? endOfNumber(start, separator, mark, values + ((<usize>cell) << 3)) : 0;
      if (end > 0) isEmpty = false;
      else {
        end = endOfCell(start, bytes + length, separator);
        if (end <= UNCLOSED) break;
        if (field < width) {
          setFloat(values, cell, NaN);
          setInt(spellings, cell, numberSpelling(bytes, start, end, bounds, slots, mask));
        } else if (holdsText(start, end)) overflows = true;
        if (isEmpty) isEmpty = !holdsText(start, end);
      }
      field++;
      if (byteAt(end) !== separator) break;
    }
    setInt(
      shapes,
      row,
      isEmpty ? RowShape.Empty : overflows || field < width ? RowShape.Ragged : RowShape.Whole,
    );
    for (; field < width; field++) setFloat(values, row * width + field, NaN);
  }
}

/** 0 unless the whole cell is a plain number, in quotes or not. */
// @inline
function endOfNumber(cell: usize, separator: i32, mark: i32, out: usize): usize {
  const start = pastPadding(cell, separator);
  const quoteCount = <i32>(byteAt(start) === QUOTE);
  let end = readDecimal(start + quoteCount, quoteCount > 0 || mark !== separator ? mark : -1, out);
  if (quoteCount > 0 && byteAt(end++) !== QUOTE) return 0;
  return endsCell(byteAt(end), separator) && !isNaN(load<f64>(out)) ? end : 0;
}

/** A quote counts only at the start of a cell, so `5" nail` is plain text. */
function endOfCell(cell: usize, limit: usize, separator: i32): usize {
  let at = pastPadding(cell, separator);
  if (byteAt(at) !== QUOTE) return nextOf(at, separator);
  let spansLines = false;
  for (;;) {
    at = nextOf(at + 1, QUOTE);
    if (at >= limit) return OPEN;
    if (byteAt(at) !== QUOTE) spansLines = true;
    else if (byteAt(++at) !== QUOTE) break;
  }
  if (endsCell(byteAt(at), separator)) return at;
  const end = nextOf(at, separator);
  // A quote lines further on that has text after it opens another cell; it doesn't close this one.
  return spansLines && !isBlankLine(at, end, separator) ? UNCLOSED : end;
}

/** The address of the next line end, or of that byte if it comes first. */
// @inline
function nextOf(from: usize, byte: i32): usize {
  let at = from;
  let found = 0;
  for (; found === 0; at += 16) {
    const run = v128.load(at);
    const lineEnds = v128.or(
      i8x16.eq(run, i8x16.splat(<i8>LINE_FEED)),
      i8x16.eq(run, i8x16.splat(<i8>RETURN)),
    );
    found = i8x16.bitmask(v128.or(lineEnds, i8x16.eq(run, i8x16.splat(<i8>byte))));
  }
  return at - 16 + ctz(found);
}

// @inline
function pastPadding(from: usize, separator: i32): usize {
  let at = from;
  while (byteAt(at) === SPACE && separator !== SPACE) at++;
  return at;
}

// @inline
function endsCell(byte: i32, separator: i32): bool {
  return byte === separator || byte === LINE_FEED || byte === RETURN;
}

function isBlankLine(start: usize, end: usize, separator: i32): bool {
  for (let at = start; at < end; at++) {
    const byte = byteAt(at);
    if (byte === separator || (byte !== SPACE && byte !== TAB && byte !== END_OF_FILE)) return false;
  }
  return true;
}

/** Whether a cell has more than padding and a pair of quotes. */
function holdsText(start: usize, end: usize): bool {
  let quoteCount = 0;
  for (let at = start; at < end; at++) {
    if (byteAt(at) === QUOTE) quoteCount++;
    else if (byteAt(at) > SPACE) return true;
  }
  return quoteCount > 2;
}
