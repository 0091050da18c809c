// What runs along the matrix: its tree, its rows' names, and the selection.
import { TypedFastBitSet } from 'typedfastbitset';
import { argMax, indicesWhere } from '../../core/arrays';
import type { Join, RowName, PositionSpan, Stretch } from '../results';
import { packRows, type RowBits } from '../selection';
import { rowNames } from '../viewing';
import { rowsAlong, type Snapshot } from './tiles';

/** The highest join of every `step` positions, which is all of the tree that can be told apart at that zoom. */
export function joinsAlong({ heights }: Snapshot, { start, end, step }: Stretch): Join[] {
  const joins: Join[] = [];
  const last = Math.min(end - 1, heights.length);
  for (let from = start; from < last; from += step) {
    const after = from + argMax(heights.subarray(from, Math.min(last, from + step)));
    joins.push({ after, height: heights[after] });
  }
  return joins;
}

export function namesAlong(snapshot: Snapshot, stretch: Stretch): RowName[] {
  return rowNames(
    snapshot,
    Array.from(rowsAlong(snapshot, stretch), (row) => snapshot.rows[row]),
  );
}

export function rowsIn({ order, rows }: Snapshot, spans: PositionSpan[]): RowBits {
  const bits = new TypedFastBitSet();
  for (const { start, end } of spans) for (const row of order.subarray(start, end)) bits.add(rows[row]);
  return bits.words.slice();
}

/** A bit for each position of the matrix, set where one of these rows of the table lies. */
export function positionsOf({ order, rows }: Snapshot, bits: RowBits): Uint32Array {
  const chosen = TypedFastBitSet.fromWords(bits);
  return packRows(indicesWhere(order.length, (position) => chosen.has(rows[order[position]])));
}
