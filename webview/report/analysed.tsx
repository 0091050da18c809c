import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Description, ParameterValues } from '../../src/core/parameters';
import { formatCount, formatList, formatMeasure, formatShare } from '../format';
import { missingTitles, roleTitles, scalingTitles, titleIn, typeTitles } from '../setup/titles';
import { catalog, clustering, map, matrix, outliers, space, table } from '../state/results';
import { recording } from './recording';

type Column = (typeof recording.columns)[number];
type Fact = [title: string, text: string | undefined | false];

const NAMES_SHOWN = 100;

export function Extent(): VNode | null {
  const [read, used] = [table.answer.value.value, space.answer.value.value];
  if (!read || !used) return null;
  const counts = [used.rowCount, read.rowCount, used.columnCount, recording.columns.length].map(formatCount);
  return <p class="muted">{t('{0} of {1} rows, on {2} of {3} columns.', ...counts)}</p>;
}

export function Analysed(): VNode {
  const { recipe, pairCount, columns } = recording;
  const { missing, scaleRows, mostVariable, varianceShare } = recipe.preparation;
  const methods = catalog.answer.value.value;
  const [used, clusters, scored] = [
    space.answer.value.value,
    clustering.answer.value.value,
    outliers.answer.value.value,
  ];
  const features = columns.filter(({ role }) => role === 'feature');
  return (
    <Facts
      facts={[
        ...namesBy(features, ({ type }) => t('Columns: {0}', typeTitles()[type])),
        [t('Scaling'), used && scalingTitles()[used.scale]],
        [t('Scaling of rows'), scaleRows && t('Each row is standardised across its numbers')],
        [t('Missing cells'), missing && missingTitles()[missing]],
        [t('Most variable columns'), mostVariable !== undefined && formatCount(mostVariable)],
        [t('Variance kept by PCA'), varianceShare !== undefined && formatShare(varianceShare)],
        [t('Distance'), used && methodText(methods?.distances, used.distance, recipe.distance.parameters)],
        [t('Pairs taught'), pairCount > 0 && formatCount(pairCount)],
        [t('Clusters'), clusters && methodText(methods?.clustering, clusters.method, clusters.parameters)],
        [t('Outliers'), scored && methodText(methods?.outliers, scored.method, scored.parameters)],
        [t('Score within'), recipe.outliers.within],
        [t('Seed'), String(recipe.seed)],
      ]}
    />
  );
}

export function LeftOut(): VNode {
  const unused = recording.columns.filter(({ role }) => role !== 'feature');
  const notices = [table, space, clustering, outliers, map, matrix].flatMap(
    (query) => query.answer.value.value?.notices ?? [],
  );
  if (unused.length + notices.length === 0) return <p>{t('Nothing: every row and column took part.')}</p>;
  return (
    <>
      <Facts
        facts={namesBy(unused, ({ role, reason }) =>
          role === 'ignored' ? t('Not compared ({0})', reason) : roleTitles()[role],
        )}
      />
      <ul class="report-notes">
        {[...new Set(notices.map(({ message }) => message))].map((message) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </>
  );
}

function Facts({ facts }: { facts: Fact[] }): VNode {
  return (
    <dl class="report-facts">
      {facts
        .filter(([, text]) => text)
        .map(([title, text]) => (
          <div key={title}>
            <dt class="muted">{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
    </dl>
  );
}

function namesBy(columns: Column[], titleOf: (column: Column) => string): Fact[] {
  const titles = columns.map(titleOf);
  return [...new Set(titles)].map((title) => {
    const names = columns
      .filter((_, i) => titles[i] === title)
      .map(({ name, weight }) => (weight === 1 ? name : t('{0} (weight {1})', name, formatMeasure(weight))));
    return [title, formatList(names, NAMES_SHOWN)];
  });
}

function methodText(methods: Description[] | undefined, id: string, values: ParameterValues): string {
  const method = methods?.find((each) => each.id === id);
  const settings = Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) =>
      t(
        '{0}: {1}',
        method?.parameters[name]?.title ?? name,
        typeof value === 'number' ? formatMeasure(value) : String(value),
      ),
    );
  return [titleIn(methods, id), ...settings].join(' · ');
}
