import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { ShareBar } from '../../charts/marks';
import { ClippedName } from '../../controls/clipped-name';
import { formatIndex } from '../../format';
import { useQuery } from '../../state/hooks';
import { stability } from '../../state/results';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { Topic } from '../shared/topic';

export function Stability(): VNode {
  return (
    <Result of={useQuery(stability)}>
      {({ resampled, withoutColumn, notices }) => (
        <>
          <Topic
            title={t('On other samples of the rows')}
            hint={t(
              'How well the same method finds these clusters again (adjusted Rand index): 1 is fully, 0 is chance.',
            )}
          >
            <Agreements rows={[{ name: t('Resampled rows'), ari: resampled }]} />
          </Topic>
          {withoutColumn.length > 0 && (
            <Topic
              title={t('Without one column')}
              hint={t('The lower the agreement, the more the clusters lean on that column.')}
            >
              <Agreements rows={withoutColumn.map(({ column, ari }) => ({ name: column, ari }))} />
            </Topic>
          )}
          <Notices notices={notices} />
        </>
      )}
    </Result>
  );
}

function Agreements({ rows }: { rows: { name: string; ari: number }[] }): VNode {
  return (
    <ul class="agreements">
      {rows.map(({ name, ari }) => (
        <li key={name} title={name}>
          <ClippedName name={name} />
          <ShareBar share={Math.max(0, ari)} />
          <span class="number">{formatIndex(ari)}</span>
        </li>
      ))}
    </ul>
  );
}
