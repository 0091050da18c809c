// When the table is read again, a row's number may come to mean another row.
import { batch, computed, effect } from '@preact/signals';
import { forgetVerdict } from './clusters';
import { pickedRow } from './navigation';
import { askAgain } from './query';
import { recipe } from './recipe';
import { skippedRows } from './results';
import { resetRows } from './rows';
import { clearSelection } from './selection';

export function followReading(): void {
  const reading = computed(() => JSON.stringify(recipe.value.reading));
  // What an effect returns is called when its value changes.
  effect(() => (void reading.value, forgetRows));
}

export function onFileChanged(): void {
  batch(() => {
    forgetRows();
    forgetVerdict();
    askAgain();
  });
}

function forgetRows(): void {
  clearSelection();
  resetRows();
  pickedRow.value = undefined;
  skippedRows.value = [];
}
