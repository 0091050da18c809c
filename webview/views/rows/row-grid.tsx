import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ListedRow, Span } from '../../../src/analysis/results';
import { inPixels } from '../../charts/surface';
import { pickedRow, revealRow } from '../../state/navigation';
import { queryKey, rowQuery, sortBy } from '../../state/rows';
import { isSelected, selectMatching, selectRows } from '../../state/selection';
import { Content, Heading, isNumeric, sortOrder } from './cells';
import { useCursor } from './cursor';
import { type Columns, keyOf, ROW_HEIGHT } from './geometry';
import { type Cell, movedCell } from './keys';
import type { LoadedPage } from './paging';
import type { Scrolling } from './scrolling';

interface GridProps {
  columns: Columns;
  scrolling: Scrolling;
  inSight: { positions: Span; columns: Span };
  page?: LoadedPage;
}

/** Only the cells in sight exist. The focus stays on the grid, which names its active cell. */
export function RowGrid({ columns, scrolling, inSight, page }: GridProps): VNode {
  const { edges } = columns;
  const { height, top, barRange } = scrolling;
  const [total, columnCount] = [page?.total ?? 0, edges.length - 1];
  const isCurrent = page?.queryKey === queryKey.value;
  const cursor = useCursor(columns, scrolling, isCurrent && height > 0 ? page.queryKey : undefined);
  const rowAt = (position: number): ListedRow | undefined => page?.rows[position - page.firstPosition];
  const shownColumns = [0, ...numbersIn(inSight.columns)];
  const shownPositions = numbersIn(inSight.positions).filter(rowAt);
  const isCursorShown =
    page && shownColumns.includes(cursor.column) && [-1, ...shownPositions].includes(cursor.position);

  function onClick(event: MouseEvent, cell: Cell): void {
    const row = rowAt(cell.position)?.row;
    // The row's number is always in sight, so a click there mustn't scroll back to the first columns.
    const column = cell.column === 0 && scrolling.left > 0 ? inSight.columns.start : cell.column;
    cursor.moveTo({ ...cell, column }, event.shiftKey);
    if (row === undefined) return sortBy(keyOf(columns, cell.column));
    pickedRow.value = row;
    if (!event.shiftKey) selectRows([row], event.ctrlKey || event.metaKey ? 'toggle' : 'replace');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey) return;
    const { key, shiftKey } = event;
    const moved = movedCell(cursor, event, { total, columnCount, pageRows: Math.floor(height / ROW_HEIGHT) });
    const row = rowAt(cursor.position)?.row;
    if (moved) cursor.moveTo(moved, shiftKey);
    else if (key === 'a' && (event.ctrlKey || event.metaKey)) selectMatching(rowQuery.value.filter);
    else if (key !== 'Enter' && key !== ' ') return;
    else if (cursor.position < 0) sortBy(keyOf(columns, cursor.column));
    else if (key === ' ') cursor.select(cursor.position, 'toggle');
    else if (row !== undefined) revealRow(row);
    event.preventDefault();
    // VS Code would act on the key too.
    event.stopPropagation();
  }

  const cells = (page: LoadedPage, position: number, row?: ListedRow): VNode[] =>
    shownColumns.map((column) => {
      const by = keyOf(columns, column);
      const isActive = position === cursor.position && column === cursor.column;
      return (
        <div
          key={column}
          id={idOf({ position, column })}
          role={row ? (column === 0 ? 'rowheader' : 'gridcell') : 'columnheader'}
          aria-colindex={column + 1}
          aria-sort={row ? undefined : sortOrder(by)}
          class={[isNumeric(by, page) && 'number', isActive && 'active'].filter(Boolean).join(' ')}
          data-column={by}
          style={inPixels({ left: edges[column], width: edges[column + 1] - edges[column] })}
          onClick={(event) => onClick(event, { position, column })}
          onDblClick={row && (() => revealRow(row.row))}
        >
          {row ? <Content by={by} row={row} page={page} /> : <Heading by={by} page={page} />}
        </div>
      );
    });

  return (
    <div
      class="row-grid"
      role="grid"
      tabIndex={0}
      aria-label={t('Rows')}
      aria-rowcount={total + 1}
      aria-colcount={columnCount}
      aria-multiselectable
      aria-readonly
      aria-busy={!isCurrent}
      aria-activedescendant={isCursorShown ? idOf(cursor) : undefined}
      style={inPixels({ '--row-height': ROW_HEIGHT })}
      ref={scrolling.ref}
      onKeyDown={onKeyDown}
      {...scrolling.handlers}
    >
      <div
        role="none"
        style={inPixels({ width: edges[columnCount], height: ROW_HEIGHT + height + barRange })}
      >
        <div role="rowgroup" style={inPixels({ height: ROW_HEIGHT + height })}>
          {page && (
            <div role="row" aria-rowindex={1} class="headings">
              {cells(page, -1)}
            </div>
          )}
          {shownPositions.map((position) => (
            <div
              key={position}
              role="row"
              aria-rowindex={position + 2}
              aria-selected={isSelected(rowAt(position)!.row)}
              aria-current={rowAt(position)!.row === pickedRow.value || undefined}
              style={inPixels({ top: (position + 1) * ROW_HEIGHT - top })}
            >
              {cells(page!, position, rowAt(position))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

function idOf({ position, column }: Cell): string {
  return `cell-${position + 1}-${column}`;
}

function numbersIn({ start, end }: Span): number[] {
  return Array.from({ length: end - start }, (_, i) => start + i);
}
