import type { VNode } from 'preact';

export function RowsView(): VNode | null {
  return null;
}
