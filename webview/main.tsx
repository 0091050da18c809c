import './language';
import '@vscode/codicons/dist/codicon.css';
import './theme.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './shell/app';
import { progress } from './shell/status-line';
import { rememberVerdicts } from './state/clusters';
import { ask, listen, tabState } from './state/connection';
import { goTo, view } from './state/navigation';
import { askAgain } from './state/query';
import { opening } from './state/recipe';
import { FailureMessage } from './views/shared/failure-message';

listen((event) => {
  if (event.type === 'progress') progress.value = event.progress;
  else if (event.type === 'show') goTo(event.place);
  else askAgain();
});

void ask('ready', {}).then(({ value, failure }) => {
  const root = document.getElementById('root')!;
  if (failure) return render(<FailureMessage failure={failure} />, root);
  opening.value = value;
  view.value = tabState.get()?.view ?? 'overview';
  goTo(value.place ?? {});
  effect(() => tabState.set({ uri: value.uri, view: view.value }));
  rememberVerdicts();
  render(<App />, root);
});
