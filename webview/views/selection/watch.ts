import { computed, effect } from '@preact/signals';
import { isTyping } from '../../controls/toolkit';
import { listen } from '../../state/connection';
import { recipe } from '../../state/recipe';
import { resetRows } from '../../state/rows';
import { clearSelection } from '../../state/selection';

/** Drops the selection on Escape, and whenever a row's number may come to mean another row. Call it once. */
export function watchSelection(): void {
  const reading = computed(() => JSON.stringify(recipe.value.reading));
  // What an effect returns is called when its value changes.
  effect(() => (void reading.value, forgetRows));
  listen(({ type }) => type === 'fileChanged' && forgetRows());
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && !event.defaultPrevented && !isTyping(event)) clearSelection();
  });
}

function forgetRows(): void {
  clearSelection();
  resetRows();
}
