// Questions about which rows lie where. `places` are a layout's, and rows are those of the space.
import { indicesWhere } from '../../core/arrays';
import type { Corner, Range, Region } from './results';
import { rowDraw } from './row-draw';

const MOST_POINTS = 20_000;
const MOST_OF_A_KIND = 2000;
/** The region is cut into this many cells a side, and none that holds a row is drawn empty. */
const CELLS = 100;
const LASSO_STRIPS = 256;

export function regionOf(places: ArrayLike<number>): Region {
  const range = (axis: number): Range => {
    let [from, to] = [Infinity, -Infinity];
    for (let at = axis; at < places.length; at += 2) {
      if (places[at] < from) from = places[at];
      if (places[at] > to) to = places[at];
    }
    return from <= to ? [from, to] : [0, 0];
  };
  return [range(0), range(1)];
}

export function rowsWithin(places: Float64Array, [[left, right], [bottom, top]]: Region): Int32Array {
  return indicesWhere(places.length / 2, (row) => {
    const x = places[2 * row];
    const y = places[2 * row + 1];
    return x >= left && x <= right && y >= bottom && y <= top;
  });
}

/**
 * Few enough of a region's rows to draw: a random share, one from each cell that this would leave empty, and
 * more of each `favored` kind.
 */
export function thinOut(
  places: Float64Array,
  rows: Int32Array,
  region: Region,
  favored: ((row: number) => boolean)[],
): Int32Array {
  if (rows.length <= MOST_POINTS) return rows;
  const isShown = new Uint8Array(places.length / 2);
  const isCovered = new Uint8Array(CELLS * CELLS);
  const [across, up] = region.map((range) => stripFinder(range, CELLS));
  const cellOf = (row: number): number => across(places[2 * row]) * CELLS + up(places[2 * row + 1]);
  const show = (row: number): number => (isShown[row] = isCovered[cellOf(row)] = 1);
  const showSome = (some: Int32Array, most: number): void =>
    some.forEach((row) => rowDraw(row, 'sample') < most / some.length && show(row));

  showSome(rows, MOST_POINTS);
  for (const isFavored of favored) showSome(rows.filter(isFavored), MOST_OF_A_KIND);
  rows.forEach((row) => isCovered[cellOf(row)] || show(row));
  return rows.filter((row) => isShown[row]);
}

/** By the winding number, so a lasso that overshoots its start loses nothing. */
export function rowsInLasso(places: Float64Array, corners: Corner[]): Int32Array {
  const region = regionOf(corners.flat());
  const stripOf = stripFinder(region[1], LASSO_STRIPS);
  // A row is tested only against the sides that cross its strip.
  const strips = Array.from({ length: LASSO_STRIPS }, (): { from: Corner; to: Corner }[] => []);
  corners.forEach((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const [a, b] = [stripOf(from[1]), stripOf(to[1])];
    for (let strip = Math.min(a, b); strip <= Math.max(a, b); strip++) strips[strip].push({ from, to });
  });
  return rowsWithin(places, region).filter((row) => {
    const x = places[2 * row];
    const y = places[2 * row + 1];
    let winding = 0;
    for (const { from, to } of strips[stripOf(y)]) {
      const direction = Number(to[1] > y) - Number(from[1] > y);
      if (direction && x < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]))
        winding += direction;
    }
    return winding !== 0;
  });
}

function stripFinder([from, to]: Range, count: number): (value: number) => number {
  return (value) => Math.min(count - 1, Math.floor((count * (value - from)) / (to - from)) || 0);
}
