// The one selection that all views share.
import { signal } from '@preact/signals';
import { TypedFastBitSet } from 'typedfastbitset';
import type { RowBits } from '../../src/analysis/selection';

export interface Selection {
  /** New with each change, so that a query can depend on it. */
  id: number;
  count: number;
  /** Its `words` are the `RowBits` that requests take. */
  rows: TypedFastBitSet;
}

/** Undefined when no row is selected. */
export const selection = signal<Selection | undefined>(undefined);

type Mode = 'replace' | 'add' | 'toggle';

let lastId = 0;

export function selectRows(rows: Iterable<number>, mode?: Mode): void {
  selectBits(new TypedFastBitSet(rows).words, mode);
}

export function selectBits(bits: RowBits, mode: Mode = 'replace'): void {
  const rows = TypedFastBitSet.fromWords(bits.slice());
  const earlier = selection.value?.rows;
  if (earlier && mode === 'add') rows.union(earlier);
  if (earlier && mode === 'toggle') rows.change(earlier);
  const count = rows.size();
  selection.value = count > 0 ? { id: ++lastId, count, rows } : undefined;
}

export function clearSelection(): void {
  selection.value = undefined;
}
