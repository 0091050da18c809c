import './clusters.css';
import { signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ClusteringResult } from '../../../src/analysis/results';
import { optionsFrom } from '../../controls/select';
import { Tabs } from '../../controls/tabs';
import { useQuery } from '../../state/hooks';
import { clustering } from '../../state/results';
import { ClusterAnswer, OtherAnswers } from '../shared/cluster-answer';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { HowMany } from './how-many';
import { MethodPlot } from './plots/method-plot';
import { Profiles } from './profiles';
import { Separation } from './separation';
import { Stability } from './stability';
import { UnmatchedNames } from './unmatched-names';

const part = signal<'profiles' | 'count' | 'separation' | 'stability'>('profiles');

export function ClustersView(): VNode {
  const titles = {
    profiles: t('Profiles'),
    count: t('How many'),
    separation: t('Separation'),
    stability: t('Stability'),
  };
  return (
    <div class="clusters-view">
      <Result of={useQuery(clustering)}>
        {(result) => (
          <>
            <ClusterAnswer result={result} />
            <OtherAnswers />
            <UnmatchedNames />
            <Tabs
              compact
              label={t('About the clusters')}
              value={part.value}
              options={optionsFrom(titles)}
              onChange={(value) => (part.value = value)}
            />
            <Part result={result} />
          </>
        )}
      </Result>
    </div>
  );
}

function Part({ result }: { result: ClusteringResult }): VNode {
  if (part.value === 'count') return <HowMany result={result} />;
  if (part.value === 'profiles') {
    return (
      <>
        {result.plot && <MethodPlot />}
        <Profiles result={result} />
        <Notices notices={result.notices} />
      </>
    );
  }
  if (result.k < 2)
    return <p class="muted">{t('This is measured once there are two or more clusters or segments.')}</p>;
  return part.value === 'separation' ? <Separation result={result} /> : <Stability />;
}
