// The extension host asks for the place, and tells the user how it went.
import type { Content } from '../../src/analysis/export/requests';
import { ask } from './connection';
import { recipe } from './recipe';
import { selection } from './selection';

export function exportContent(content: Content): void {
  void ask('export', { recipe: recipe.value, content });
}

export function exportSelection(): void {
  if (selection.value) exportContent({ kind: 'results', rows: selection.value.rows.words });
}
