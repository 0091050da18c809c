import { signal } from '@preact/signals';
import type { RecipeAction, Standing } from '../../src/analysis/protocol';
import { ask } from './connection';
import { table } from './results';

export const standing = signal<Standing | undefined>(undefined);

export function actOnRecipe(action: RecipeAction): void {
  void ask('actOnRecipe', { action, encoding: table.answer.value.value?.dialect.encoding });
}
