import type { VNode } from 'preact';

export function ExportMenu(): VNode | null {
  return null;
}
