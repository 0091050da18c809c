// The one selection that all views share.
import { signal } from '@preact/signals';
import { TypedFastBitSet } from 'typedfastbitset';
import type { Outcome } from '../../src/analysis/protocol';
import type { RowFilter } from '../../src/analysis/results';
import type { RowBits } from '../../src/analysis/selection';
import { ask } from './connection';

export interface Selection {
  /** New with each change, so that a query can depend on it. */
  id: number;
  count: number;
  /** Its `words` are the `RowBits` that requests take. */
  rows: TypedFastBitSet;
}

/** Undefined when no row is selected. */
export const selection = signal<Selection | undefined>(undefined);

export type Mode = 'replace' | 'add' | 'toggle';

let lastId = 0;
/** Goes up when the selection is set anew, which outdates the gestures that a thread is still working out. */
let generation = 0;
let lastGesture: Promise<unknown> = Promise.resolve();

/** Shift adds. */
export function modeOf({ shiftKey }: { shiftKey: boolean }): Mode {
  return shiftKey ? 'add' : 'replace';
}

export function isSelected(row: number): boolean {
  return selection.value?.rows.has(row) ?? false;
}

/** 0 is noise. */
export function selectCluster(cluster: number, mode?: Mode): void {
  selectMatching({ cluster }, mode);
}

export function selectMatching(filter: RowFilter, mode?: Mode): void {
  selectAnswer(() => ask('matchingRows', { filter }), mode);
}

/** Selects the rows that a thread finds. One at a time, because a waiting request would be replaced by the next. */
export function selectAnswer(find: () => Promise<Outcome<RowBits>>, mode: Mode = 'replace'): void {
  const own = mode === 'replace' ? ++generation : generation;
  lastGesture = lastGesture.then(async () => {
    const bits = own === generation ? (await find()).value : undefined;
    if (bits && own === generation) combine(bits, mode);
  });
}

export function selectRows(rows: Iterable<number>, mode: Mode = 'replace'): void {
  if (mode === 'replace') generation++;
  combine(new TypedFastBitSet(rows).words, mode);
}

function combine(bits: RowBits, mode: Mode): void {
  const rows = TypedFastBitSet.fromWords(bits.slice());
  const earlier = selection.value?.rows;
  if (earlier && mode === 'add') rows.union(earlier);
  if (earlier && mode === 'toggle') rows.change(earlier);
  const count = rows.size();
  selection.value = count > 0 ? { id: ++lastId, count, rows } : undefined;
}

export function clearSelection(): void {
  generation++;
  selection.value = undefined;
}
