import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { useQuery } from '../state/hooks';
import type { Query } from '../state/query';
import { clustering, map, matrix, outliers } from '../state/results';
import { RowMap } from '../views/map/row-map';
import { RowHeatmap } from '../views/matrix/row-heatmap';
import { Problem } from '../views/shared/problem';
import { Analysed, Extent, LeftOut } from './analysed';
import { Clusters } from './clusters';
import { Outliers } from './outliers';
import { recording } from './recording';

export function Report(): VNode {
  return (
    <main class="report view">
      <header>
        <p class="report-title" role="heading" aria-level={1}>
          {recording.fileName}
        </p>
        <Extent />
      </header>
      <Part title={t('Clusters')} of={clustering}>
        {(result) => <Clusters result={result} />}
      </Part>
      <Part title={t('The shape of the data')} of={map}>
        {() => (
          <Still
            label={t('Map of the rows')}
            hint={t('Each point is a row. Rows that lie close together are alike.')}
          >
            <RowMap />
          </Still>
        )}
      </Part>
      <Part title={t('Who resembles whom')} of={matrix}>
        {() => (
          <Still
            label={t('Similarity matrix')}
            hint={t(
              'Every row against every other, ordered by cluster. A block on the diagonal is a group of like rows.',
            )}
          >
            <RowHeatmap />
          </Still>
        )}
      </Part>
      <Part title={t('Outliers')} of={outliers}>
        {(result) => <Outliers result={result} />}
      </Part>
      <Section title={t('What was analysed, and how')}>
        <Analysed />
      </Section>
      <Section title={t('What was left out')}>
        <LeftOut />
      </Section>
      <footer class="hint">
        {t('Made with Kindred {0}. Rows count from 1, starting under the header.', recording.version)}{' '}
        {recording.credit}
      </footer>
    </main>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Part<Value>(props: { title: string; of: Query<Value>; children: (value: Value) => VNode }): VNode {
  const { value, failure } = useQuery(props.of);
  return (
    <Section title={props.title}>{value ? props.children(value) : <Problem failure={failure} />}</Section>
  );
}

/** A chart as a picture. Its hovers and clicks would need rows that the report doesn't hold. */
function Still({ label, hint, children }: { label: string; hint: string; children: VNode }): VNode {
  return (
    <>
      <p class="muted">{hint}</p>
      <div role="img" aria-label={label}>
        <div class="still" inert>
          {children}
        </div>
      </div>
    </>
  );
}
