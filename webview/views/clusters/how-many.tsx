import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ClusteringResult } from '../../../src/analysis/results';
import { CountCurve } from '../../charts/count-curve';
import { titleIn } from '../../setup/titles';
import { adoptCount } from '../../state/clusters';
import { useQuery } from '../../state/hooks';
import { catalog, sweep } from '../../state/results';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { Topic } from '../shared/topic';

export function HowMany({ result }: { result: ClusteringResult }): VNode {
  return (
    <Result of={useQuery(sweep)}>
      {({ method, ks, curves, notices }) => (
        <>
          <p class="hint">
            {t(
              'The curves are for {0}, with each number of clusters. A ring marks the number that a curve favours. Click a number to use it.',
              titleIn(catalog.answer.value.value?.clustering, method),
            )}
          </p>
          <div class="curves">
            {curves.map((curve) => (
              <Topic key={curve.id} title={curve.title} hint={curve.summary}>
                <CountCurve ks={ks} curve={curve} current={result.k} onPick={(k) => adoptCount(method, k)} />
              </Topic>
            ))}
          </div>
          <Notices notices={notices} />
        </>
      )}
    </Result>
  );
}
