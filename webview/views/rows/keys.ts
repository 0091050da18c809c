import { ARROWS } from '../../charts/arrows';

/** The headings are at position -1. */
export interface Cell {
  position: number;
  column: number;
}

interface GridSize {
  total: number;
  columnCount: number;
  pageRows: number;
}

/** Where a key leads in an ARIA grid; undefined if it isn't one that moves. */
export function movedCell(
  { position, column }: Cell,
  { key, ctrlKey, metaKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>,
  { total, columnCount, pageRows }: GridSize,
): Cell | undefined {
  const isFar = ctrlKey || metaKey;
  const by = (down: number, right: number): Cell => ({
    // Only a single step goes from the rows up into the headings.
    position: Math.min(total - 1, Math.max(down < -1 ? Math.min(0, position) : -1, position + down)),
    column: Math.min(columnCount - 1, Math.max(0, column + right)),
  });
  if (key in ARROWS) {
    const { down, right } = ARROWS[key];
    return isFar ? by(down * total, right * columnCount) : by(down, right);
  }
  if (key === 'Home') return by(isFar ? -total : 0, -columnCount);
  if (key === 'End') return by(isFar ? total : 0, columnCount);
  // With Ctrl, these two change the editor's tab.
  if (key === 'PageUp' && !isFar) return by(-pageRows, 0);
  if (key === 'PageDown' && !isFar) return by(pageRows, 0);
  return undefined;
}
