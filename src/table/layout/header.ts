import { share } from '../tally';
import { isUnit } from '../values/units';
import { isValue, type Line, type Shape, valuedCells } from './grid';

/** Positions among a file's lines. What lies above `first` and is not in `header` is skipped. */
export interface Top {
  /** None, the names, or groups and then names. */
  header: number[];
  first: number;
}

/** Titles and export details that look like rows are believed to be no longer than this. */
const MAX_PREAMBLE = 12;

export function findTop(lines: Line[], shape: Shape): Top {
  const start = endOfPreamble(lines, shape);
  if (isHeader(lines, start, shape)) return withSecondRow(lines, start, shape);

  // Without a header below them, the short lines may be a header with gaps, or rows with gaps.
  let first = start;
  while (first > 0 && !lines[first].afterGap && isSparseRow(lines[first - 1], shape)) first--;
  const above = lines[first - 1];
  const hasGappedHeader = above && above.filled > 1 && valuedCells(above, shape).words.length > 0;
  return { header: hasGappedHeader ? [first - 1] : [], first };
}

/** The top when the header's line is known: only a row of units can still come before the data. */
export function topBelow(lines: Line[], header: number, shape: Shape): Top {
  const hasUnits = header + 2 < lines.length && isUnitsRow(lines[header + 1], shape);
  return { header: [header], first: header + (hasUnits ? 2 : 1) };
}

export function endOfPreamble(lines: Line[], shape: Shape): number {
  const start = Math.max(
    0,
    lines.findIndex((line) => !isNote(line, shape)),
  );
  // In a narrow table a note is as wide as a row, and only the heading below gives it away.
  for (let i = start + 1; i < Math.min(lines.length - 1, start + MAX_PREAMBLE); i++) {
    const line = lines[i];
    const above = lines.slice(start, i);
    const { words, values } = valuedCells(line, shape);
    if (isNote(line, shape) || words.length === 0 || values.length > 0 || isUnitsRow(line, shape)) continue;
    if (above.some(({ cells }) => cells.join() === line.cells.join())) break;
    const isShorter = ({ cells }: Line): boolean => cells.length < line.cells.length;
    const isSmall = (note: Line): boolean => note.filled <= 2 || isShorter(note);
    if (above.every(line.afterGap ? isSmall : isShorter)) return i;
  }
  return start;
}

function isNote({ cells, filled }: Line, shape: Shape): boolean {
  if (filled === 0 || /^(?:```|sep=)/i.test(cells[0])) return true;
  if (cells[0].startsWith('#') && cells.length !== shape.width) return true;
  const lacksOnlyCorner = cells.length === shape.width && !cells[0] && filled >= shape.filled - 1;
  if (lacksOnlyCorner) return false;
  return (filled <= 2 && filled < shape.filled) || cells.length <= shape.filled / 2;
}

function isSparseRow(line: Line, shape: Shape): boolean {
  const { words, values } = valuedCells(line, shape);
  return words.length === 0 && (values.length > 0 || (line.cells.length === shape.width && line.filled > 1));
}

function isHeader(lines: Line[], position: number, shape: Shape): boolean {
  const line = lines[position];
  const body = lines.slice(position + 1);
  const { words, values } = valuedCells(line, shape);
  if (body.length === 0) return !line.cells.every(isValue);
  if (values.length === 0) return words.length > 0 || !recursBelow(line, body);
  if (words.length > 0 && (words.length >= values.length || !recursBelow(line, body))) {
    // One stray word among many numbers is a row, unless it is the heading of the first column.
    if (4 * words.length >= values.length || words[0] === line.cells[0]) return true;
  }
  const hasEmptyCorner =
    !line.cells[0] && line.filled === shape.filled - 1 && body.every(({ cells }) => cells[0]);
  const rows = body.map((row) => valuedCells(row, shape).values.map(Number));
  return (hasEmptyCorner && !shape.valued.has(0)) || areHeadings(values.map(Number), rows);
}

/** Categories come again further down; headings don't. A tick box may well repeat its heading. */
function recursBelow({ cells }: Line, body: Line[]): boolean {
  const others = body.filter((line) => line.cells.join() !== cells.join());
  const verdicts = cells.slice(0, 100).flatMap((cell, column) => {
    const below = others.map((line) => line.cells[column]).filter(Boolean);
    const distinct = new Set(below);
    return distinct.size > 1 && distinct.size < below.length && !isValue(cell) ? [distinct.has(cell)] : [];
  });
  return share(verdicts, Boolean) > 0.5;
}

/** Numbers head columns when they run in order as no row does: years, wavelengths, or 0, 1, 2. */
function areHeadings(numbers: number[], rows: number[][]): boolean {
  const patterns = [
    (row: number[]) => isMonotone(row) && row.every((n) => Number.isInteger(n) && n >= 1800 && n <= 2100),
    (row: number[]) => isMonotone(row) && row.length >= 8,
    (row: number[]) =>
      row.every((n, i) => n === i) &&
      rows.some((other) => !other.every(Number.isInteger)) &&
      rows.length > 10 &&
      row.length > 2,
  ];
  return (
    numbers.length > 1 &&
    patterns.some((fits) => fits(numbers) && share(rows, (row) => row.length > 1 && fits(row)) < 0.1)
  );
}

function isMonotone(numbers: number[]): boolean {
  return [1, -1].some((sign) => numbers.every((n, i) => i === 0 || sign * (n - numbers[i - 1]) > 0));
}

function withSecondRow(lines: Line[], start: number, shape: Shape): Top {
  const top = topBelow(lines, start, shape);
  if (top.first > start + 1 || start + 2 >= lines.length) return top;

  const [upper, lower] = lines.slice(start);
  const names = new Set(upper.cells.filter(Boolean)).size;
  const upperHasGroups =
    names < shape.filled - (upper.cells[0] && upper.cells.length === shape.width ? 0 : 1);
  const lowerHasNames =
    shape.valued.size > 0
      ? valuedCells(lower, shape).words.length > 0 && isHeader(lines, start + 1, shape)
      : lines.length > 10 && lower.filled > upper.filled + 1 && !recursBelow(lower, lines.slice(start + 2));
  if (upperHasGroups && lowerHasNames) return { header: [start, start + 1], first: start + 2 };

  while (top.first < lines.length - 1 && isDescription(lines[top.first], shape)) top.first++;
  return top;
}

function isUnitsRow(line: Line, shape: Shape): boolean {
  const { words, values } = valuedCells(line, shape);
  const cells = line.cells.filter(Boolean);
  // Markdown and database shells rule a line under the header.
  if (share(cells, (cell) => /^:?-+:?$/.test(cell)) === 1) return shape.valued.size > 0;
  return words.length > 0 && values.length === 0 && share(cells, isUnit) > 0.5;
}

/** Survey tools put each column's question under its name. `Bob,absent,absent` is a row. */
function isDescription(line: Line, shape: Shape): boolean {
  const { words, values } = valuedCells(line, shape);
  const fillsOnlyValued = line.filled === words.length && line.cells.length === shape.width;
  return values.length === 0 && new Set(words).size >= (fillsOnlyValued ? 2 : 3);
}
