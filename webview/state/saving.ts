import { signal } from '@preact/signals';
import type { RecipeAction, Standing } from '../../src/analysis/protocol';
import { ask } from './connection';
import { namesAnchored } from './names';
import { table } from './results';

export const standing = signal<Standing | undefined>(undefined);

export function actOnRecipe(action: RecipeAction): void {
  // A name that was typed a moment ago belongs in the file.
  void namesAnchored().then(() =>
    ask('actOnRecipe', { action, encoding: table.answer.value.value?.dialect.encoding }),
  );
}
