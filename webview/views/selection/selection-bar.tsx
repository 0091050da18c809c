import type { VNode } from 'preact';

export function SelectionBar(): VNode | null {
  return null;
}
