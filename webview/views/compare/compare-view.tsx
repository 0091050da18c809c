import './compare.css';
import { signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ComparedMethod, CompareResult } from '../../../src/analysis/clusters/results';
import { Thumbnail } from '../../charts/thumbnail';
import { Icon } from '../../controls/icon';
import { formatCount } from '../../format';
import { titleIn } from '../../setup/titles';
import { adopt, isAdopted } from '../../state/clusters';
import { useQuery } from '../../state/hooks';
import { catalog, comparison, table } from '../../state/results';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { bestFirst, bestValue, type Figure, figures, sortedBy } from './figures';

const order = signal<{ title: string; direction: number } | undefined>(undefined);

export function CompareView(): VNode {
  return (
    <div class="compare-view">
      <div>
        <h1>{t('Which method suits?')}</h1>
        <p class="muted">
          {t(
            'Click a method to use it, or a heading to sort. Bold is the best among methods that leave few rows out; no one figure settles it.',
          )}
        </p>
      </div>
      <Result of={useQuery(comparison)}>{(result) => <Comparison result={result} />}</Result>
    </div>
  );
}

function Comparison({ result }: { result: CompareResult }): VNode {
  const { results, skipped, notices } = result;
  const label = table.answer.value.value?.columns.find(({ role }) => role === 'label');
  const columns = figures(results.some(({ agreement }) => agreement) ? label?.name : undefined);
  const givenK = results.find(({ parameters }) => 'k' in parameters)?.parameters.k;
  const sortColumn = columns.find(({ title }) => title === order.value?.title);
  const rows = sortColumn ? sortedBy(results, sortColumn, order.value!.direction) : results;
  return (
    <>
      {givenK && (
        <p>{t('Methods that take a number of clusters were given {0}, as in the set-up.', givenK)}</p>
      )}
      <div class="scrolls">
        <table class="data-table methods" aria-label={t('Methods')}>
          <thead>
            <tr>
              <th scope="col">{t('Method')}</th>
              <th scope="col">{t('Map')}</th>
              {columns.map((figure) => (
                <SortHeading key={figure.title} figure={figure} />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <MethodRow key={results.indexOf(row)} row={row} result={result} columns={columns} />
            ))}
          </tbody>
        </table>
      </div>
      {skipped.length > 0 && (
        <section aria-label={t('Skipped')}>
          <h2>{t('Skipped')}</h2>
          {skipped.map(({ method, reason }) => (
            <p key={method}>
              {methodTitle(method)}: <span class="muted">{reason}</span>
            </p>
          ))}
        </section>
      )}
      <Notices notices={notices} />
      <dl class="glossary hint">
        {columns.map(({ title, hint }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{hint}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function SortHeading({ figure }: { figure: Figure }): VNode {
  const { title, hint } = figure;
  const direction = order.value?.title === title ? order.value.direction : undefined;
  return (
    <th
      scope="col"
      class="number"
      aria-sort={direction === undefined ? 'none' : direction > 0 ? 'ascending' : 'descending'}
    >
      <button
        type="button"
        title={hint}
        onClick={() => (order.value = { title, direction: direction ? -direction : bestFirst(figure) })}
      >
        {direction && <Icon name={direction > 0 ? 'arrow-up' : 'arrow-down'} />}
        {title}
      </button>
    </th>
  );
}

function MethodRow({
  row,
  result,
  columns,
}: {
  row: ComparedMethod;
  result: CompareResult;
  columns: Figure[];
}): VNode {
  const isInUse = isAdopted(row.method, row.parameters);
  return (
    // The button's click arrives here too, which serves the keyboard.
    <tr aria-current={isInUse} onClick={() => adopt(row.method, row.parameters)}>
      <th scope="row">
        <button type="button" class="link">
          {methodTitle(row.method)}
        </button>
        {row.noise > 0 && (
          <p class="hint">
            {row.method === 'auto'
              ? t('{0} non-response', formatCount(row.noise))
              : t('{0} noise', formatCount(row.noise))}
          </p>
        )}
        {isInUse && (
          <p class="row hint">
            <Icon name="check" />
            {t('In use')}
          </p>
        )}
      </th>
      <td>
        <Thumbnail points={result.thumbnail} clusters={row.thumbnail} />
      </td>
      {columns.map((figure) => {
        const value = figure.of(row);
        if (value === null)
          return (
            <td key={figure.title} class="number muted">
              {t('n/a')}
            </td>
          );
        const best = bestValue(result, figure);
        const text = figure.format(value);
        return (
          <td key={figure.title} class="number">
            {best !== null && text === figure.format(best) ? <strong>{text}</strong> : text}
          </td>
        );
      })}
    </tr>
  );
}

function methodTitle(id: string): string {
  return titleIn(catalog.answer.value.value?.clustering, id);
}
