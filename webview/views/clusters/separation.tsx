import { signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ClusterDetails, Criterion } from '../../../src/analysis/clusters/results';
import type { ClusteringResult } from '../../../src/analysis/results';
import { Swatch } from '../../charts/marks';
import { SilhouettePlot } from '../../charts/silhouette-plot';
import { optionsFrom } from '../../controls/select';
import { Tabs } from '../../controls/tabs';
import { formatIndex, formatMeasure } from '../../format';
import { clusterName } from '../../state/clusters';
import { useQuery } from '../../state/hooks';
import { clusterDetails } from '../../state/results';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { Topic } from '../shared/topic';

const linkage = signal<keyof ClusterDetails['between']>('average');

export function Separation({ result }: { result: ClusteringResult }): VNode {
  return (
    <Result of={useQuery(clusterDetails)}>
      {({ silhouettes, criteria, between, notices }) => (
        <>
          <Topic
            title={t('Silhouettes')}
            hint={t(
              'Near 1, a row is well inside its cluster. Below 0, it is nearer to another. The dashed line is the mean, {0}.',
              formatIndex(result.quality.silhouette),
            )}
          >
            <SilhouettePlot
              clusters={result.clusters.map(({ size }, i) => ({
                title: clusterName(i + 1),
                size,
                values: silhouettes[i] ?? [],
              }))}
              mean={result.quality.silhouette}
            />
          </Topic>
          <div class="separation">
            <Criteria criteria={criteria} />
            <Between between={between} k={result.k} />
          </div>
          <Notices notices={notices} />
        </>
      )}
    </Result>
  );
}

function Criteria({ criteria }: { criteria: Criterion[] }): VNode {
  return (
    <Topic title={t('Criteria')} hint={t('For comparing results on the same rows and distance.')}>
      <table class="data-table">
        <tbody>
          {criteria.map(({ id, title, summary, better, value }) => (
            <tr key={id}>
              <th scope="row">
                {title}
                <p class="hint">{summary}</p>
              </th>
              <td class="number">
                {value === null ? t('n/a') : formatMeasure(value)}
                <p class="hint">{better === 'higher' ? t('higher is better') : t('lower is better')}</p>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Topic>
  );
}

function Between({ between, k }: { between: ClusterDetails['between']; k: number }): VNode {
  const titles = {
    average: t('Average'),
    minimum: t('Nearest rows'),
    maximum: t('Farthest rows'),
    centroid: t('Centres'),
  };
  const distances = between[linkage.value];
  const farthest = Math.max(...distances.flat()) || 1;
  const heading = (i: number, scope: 'row' | 'col'): VNode => (
    <th key={`cluster ${i}`} scope={scope} aria-label={clusterName(i + 1)}>
      <span class="row">
        <Swatch cluster={i + 1} />
        {i + 1}
      </span>
    </th>
  );
  const limit = distances.length < k ? t('The largest {0} are shown.', distances.length) : '';
  return (
    <Topic
      title={t('Distances between clusters')}
      hint={`${t('The stronger the shade, the nearer the two.')} ${limit}`}
    >
      <Tabs
        compact
        label={t('Measured between')}
        value={linkage.value}
        options={optionsFrom(titles)}
        onChange={(value) => (linkage.value = value)}
      />
      <div class="scrolls" tabIndex={0}>
        <table class="data-table between">
          <thead>
            <tr>
              <td />
              {distances.map((_, i) => heading(i, 'col'))}
            </tr>
          </thead>
          <tbody>
            {distances.map((row, i) => (
              <tr key={i}>
                {heading(i, 'row')}
                {row.map((distance, j) =>
                  i === j ? (
                    <td key={j} />
                  ) : (
                    <td
                      key={j}
                      class="number shaded"
                      style={{ '--shade': `${50 * (1 - distance / farthest)}%` }}
                    >
                      {distance === null ? t('n/a') : formatMeasure(distance)}
                    </td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Topic>
  );
}
