import './language';
import '@vscode/codicons/dist/codicon.css';
import './theme.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './shell/app';
import { progress } from './shell/status-line';
import { listenForUndoKeys } from './shell/undo-keys';
import { rememberVerdicts } from './state/clusters';
import { ask, listen, tabState } from './state/connection';
import { redo, undo } from './state/history';
import { followNames, resumeNaming, waitingNames } from './state/names';
import { goTo, view } from './state/navigation';
import { adoptRecipe, keepChanges, opening } from './state/recipe';
import { followReading, onFileChanged } from './state/rereading';
import { actOnRecipe, standing } from './state/saving';
import { FailureMessage } from './views/shared/failure-message';

const commands = { undo, redo, saveRecipe: () => actOnRecipe('save') };

listen((event) => {
  if (event.type === 'progress') progress.value = event.progress;
  else if (event.type === 'show') goTo(event.place);
  else if (event.type === 'standing') standing.value = event.standing;
  else if (event.type === 'adopted') adoptRecipe(event.recipe);
  else if (event.type === 'command') commands[event.command]();
  else if (event.type === 'fileChanged') onFileChanged();
});

void ask('ready', {}).then(({ value, failure }) => {
  const root = document.getElementById('root')!;
  if (failure) return render(<FailureMessage failure={failure} />, root);
  opening.value = value;
  standing.value = value.standing;
  view.value = tabState.get()?.view ?? 'overview';
  goTo(value.place ?? {});
  keepChanges();
  followNames();
  resumeNaming(tabState.get()?.waitingNames ?? []);
  effect(() => tabState.set({ uri: value.uri, view: view.value, waitingNames: waitingNames.value }));
  followReading();
  rememberVerdicts();
  listenForUndoKeys();
  render(<App />, root);
});
