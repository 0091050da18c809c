import { useEffect, useRef, useState } from 'preact/hooks';
import { TypedFastBitSet } from 'typedfastbitset';
import { ask } from '../../state/connection';
import { pickedRow, sentRow } from '../../state/navigation';
import { clearFilters, isFiltered, rowQuery } from '../../state/rows';
import { type Mode, selectAnswer, type Selection, selection } from '../../state/selection';
import { type Columns, revealing, ROW_HEIGHT } from './geometry';
import type { Cell } from './keys';
import type { Scrolling } from './scrolling';

interface Cursor extends Cell {
  /** With `extending`, the rows from where the cursor last rested to there join the selection. */
  moveTo: (cell: Cell, extending?: boolean) => void;
  select: (position: number, mode: Mode) => void;
}

/** The grid's active cell. `listed` names the query whose rows are shown, once they are. */
export function useCursor({ edges }: Columns, scrolling: Scrolling, listed?: string): Cursor {
  const [cell, setCell] = useState<Cell>({ position: 0, column: 0 });
  /** A range that shrinks gives its rows back, so it is added anew to what was selected `before`. */
  const range = useRef<{ from: number; before?: Selection } | undefined>(undefined);
  const { top, left, width, height, scrollTo } = scrolling;
  const latest = useRef(scrolling);
  latest.current = scrolling;

  function moveTo({ position, column }: Cell, extending = false): void {
    if (extending && position >= 0) extendTo(position);
    else range.current = undefined;
    setCell({ position, column });
    const rowSpan = { start: position * ROW_HEIGHT, end: (position + 1) * ROW_HEIGHT };
    const columnSpan = { start: edges[column] - edges[1], end: edges[column + 1] - edges[1] };
    scrollTo({
      top: position < 0 ? top : revealing(top, height, rowSpan),
      left: column === 0 ? 0 : revealing(left, width - edges[1], columnSpan),
    });
  }

  function extendTo(position: number): void {
    if (!range.current || !selection.value)
      range.current = { from: Math.max(0, cell.position), before: selection.value };
    const { from, before } = range.current;
    const positions = { start: Math.min(from, position), end: Math.max(from, position) + 1 };
    const query = rowQuery.value;
    selectAnswer(async () => {
      const outcome = await ask('rowsAt', { query, positions });
      if (!outcome.value || !before) return outcome;
      return { value: before.rows.new_union(TypedFastBitSet.fromWords(outcome.value)).words };
    });
  }

  function select(position: number, mode: Mode): void {
    const params = { query: rowQuery.value, positions: { start: position, end: position + 1 } };
    range.current = undefined;
    selectAnswer(() => ask('rowsAt', params), mode);
  }

  function jumpTo(position: number): void {
    range.current = undefined;
    setCell(({ column }) => ({ position, column }));
    latest.current.scrollTo({ top: position * ROW_HEIGHT - latest.current.height / 2 });
  }

  // The view opens on the picked row. After that, another order or filter starts at its top.
  const lastListed = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (listed === undefined) return;
    const [sent, before] = [sentRow.value, lastListed.current];
    const row = sent ?? (before === undefined ? pickedRow.value : undefined);
    lastListed.current = listed;
    if (before !== listed) jumpTo(Math.min(0, cell.position));
    if (row === undefined) return;
    let isWanted = true;
    void ask('rowPosition', { query: rowQuery.value, row }).then(({ value: position = -1 }) => {
      if (!isWanted) return;
      if (position >= 0) jumpTo(position);
      // A row that the editor sends must show, whatever the filters.
      if (position < 0 && sent !== undefined && isFiltered.value) clearFilters();
      else sentRow.value = undefined;
    });
    return () => void (isWanted = false);
  }, [listed, sentRow.value]);

  return { ...cell, column: Math.min(cell.column, edges.length - 2), moveTo, select };
}
