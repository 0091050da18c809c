import { sum } from '../../core/statistics';
import { anyNumber } from '../values/numbers';
import { isValue, kindOf, type Line, type Shape, valuedCells } from './grid';

const TOTAL =
  /^(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|insgesamt|totale|totaal|suma|итого|всего|[合总總][计計]|합계)(?: ?\(.*\))?:?$/i;
const AVERAGE = /^(?:average|avg|mean|median|mittelwert|moyenne|平均):?$/i;
const NOTE =
  /^(?:[*†©]|# |```|\(\d+ rows?|(?:notes?|sources?|generated|exported|printed|copyright|end of)\b)|[:：](?: |$)/i;

/**
 * How many of a file's last lines are not rows: totals, footnotes and empty cells. `rows` are the table's first
 * rows, which may run on into `tail`.
 */
export function footerLength(tail: Line[], rows: Line[], shape: Shape): number {
  const textOf = (line: Line): string => line.cells.join();
  let length = 0;
  for (let i = tail.length - 1; i >= 0; i--) {
    const line = tail[i];
    const below = new Set(tail.slice(i).map(textOf));
    const above = rows.filter((row) => !below.has(textOf(row)));
    if (line.filled === 0) {
      if (length === tail.length - i - 1) length++;
    } else if (above.length === 0) break;
    else if (isSummary(line, above, shape) || isFootnote(line, shape)) length = tail.length - i;
    // A doubtful line goes only if a sure one stands above it.
    else if (!isShort(line, shape) && !AVERAGE.test(labelOf(line))) break;
  }
  return length;
}

function labelOf({ cells }: Line): string {
  return cells.find((cell) => cell && !isValue(cell)) ?? '';
}

function isShort({ cells, filled }: Line, shape: Shape): boolean {
  const isNarrow = filled < shape.filled && (filled <= 2 || cells.length < shape.filled);
  return isNarrow && kindOf(cells[0]) === 'word';
}

/** A name with no values beside it is still a row, so a footnote needs some further sign. */
function isFootnote(line: Line, shape: Shape): boolean {
  const [first] = line.cells;
  if (first === '```') return true;
  if (!isShort(line, shape)) return false;
  if (NOTE.test(first)) return true;
  if (valuedCells(line, shape).values.length > 0) return false;
  const isUnpadded = line.cells.length < shape.width;
  const isSentence = isUnpadded && line.filled === 1 && first.split(' ').length > 3;
  return isSentence || ((shape.valued.has(0) || line.afterGap) && (isUnpadded || line.filled === 1));
}

/** Total is also a company and Average a rating, so the word alone doesn't settle it. */
function isSummary(line: Line, above: Line[], shape: Shape): boolean {
  const label = labelOf(line);
  const isTotal = TOTAL.test(label);
  if (label && !isTotal && !AVERAGE.test(label)) return false;
  const column = line.cells.indexOf(label);
  if (label && above.some(({ cells }) => cells[column] === label)) return false;
  if (label && (line.afterGap || shape.valued.has(column) || label.endsWith(':'))) return true;

  const figures = [...shape.valued.keys()].flatMap((valued) => {
    const own = anyNumber(line.cells[valued] ?? '')?.value;
    const others = above.flatMap(({ cells }) => anyNumber(cells[valued] ?? '')?.value ?? []);
    return own && others.length > 0 ? [{ own, total: sum(others), count: others.length }] : [];
  });
  const isNear = (a: number, b: number, margin: number): boolean => Math.abs(a - b) <= margin * Math.abs(b);
  if (isTotal) {
    const leavesWordsOut =
      line.filled < shape.filled && line.filled === valuedCells(line, shape).values.length + 1;
    return leavesWordsOut || figures.some(({ own, total }) => Math.abs(own) >= 0.98 * Math.abs(total));
  }
  if (figures.length === 0) return false;
  if (label) return figures.every(({ own, total, count }) => isNear(own, total / count, 0.01));
  return (
    line.filled < shape.filled &&
    figures.every(({ own, total, count }) => count > 3 && own > 1 && isNear(own, total, 1e-9))
  );
}
