import { redo, undo } from '../state/history';
import { recipe } from '../state/recipe';

/** The usual keys undo changes to the recipe, except in a field with typing that hasn't been applied. */
export function listenForUndoKeys(): void {
  let typedIn: EventTarget | undefined;
  recipe.subscribe(() => (typedIn = undefined));
  document.addEventListener('focusout', () => (typedIn = undefined));
  document.addEventListener('input', (event) => {
    if (event instanceof InputEvent) typedIn = event.composedPath()[0];
  });
  document.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    if (typedIn === event.composedPath()[0]) return;
    // Or VS Code would also undo the typing in the field that was last used.
    event.stopPropagation();
    event.preventDefault();
    if (key === 'y' || event.shiftKey) redo();
    else undo();
  });
}
