import './shell.css';
import { useSignal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { IconButton } from '../controls/buttons';
import { Tabs } from '../controls/tabs';
import { SetupPane } from '../setup/setup-pane';
import { useQuery } from '../state/hooks';
import { view } from '../state/navigation';
import { space } from '../state/results';
import { views } from '../views/views';
import { ExportMenu } from '../views/export/export-menu';
import { SelectionBar } from '../views/selection/selection-bar';
import { FailureMessage } from '../views/shared/failure-message';
import { Banners } from './banners';
import { RecipeButtons } from './recipe-buttons';
import { StatusLine } from './status-line';

/** In a narrower tab the set-up pane starts closed. */
const ROOMY_WIDTH = 760;

export function App(): VNode {
  const isSetupOpen = useSignal(innerWidth >= ROOMY_WIDTH);
  const options = views().map(({ id, title }) => ({ value: id, title }));
  return (
    <div class="app">
      <header class="row">
        <IconButton
          icon="settings"
          label={t('Set-up')}
          text
          expanded={isSetupOpen.value}
          onClick={() => (isSetupOpen.value = !isSetupOpen.value)}
        />
        <Tabs label={t('Views')} value={view.value} options={options} onChange={(id) => (view.value = id)} />
        <RecipeButtons />
        <ExportMenu />
      </header>
      <aside aria-label={t('Set-up')} hidden={!isSetupOpen.value}>
        <SetupPane />
      </aside>
      <Banners />
      <CurrentView key={view.value} />
      <SelectionBar />
      <StatusLine />
    </div>
  );
}

function CurrentView(): VNode {
  const { title, View } = views().find(({ id }) => id === view.value)!;
  const [error] = useErrorBoundary() as [Error | undefined, unknown];
  const unusable = useQuery(space).failure;
  // Rows can be listed even if no column can be compared.
  const failure =
    (view.value === 'rows' ? undefined : unusable) ??
    (error && ({ kind: 'fault', message: error.message } as const));
  return (
    <div class="view" role="tabpanel" aria-label={title}>
      {failure ? <FailureMessage failure={failure} /> : <View />}
    </div>
  );
}
