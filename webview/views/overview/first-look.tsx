import './first-look.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { FirstLook } from '../../../src/table/first-look';
import { formatCount } from '../../format';
import { paused } from '../../state/query';

/** What a large table shows until its clusters are there. */
export function FirstRows({ look: { columnCount, columns, rows } }: { look: FirstLook }): VNode {
  const classOf = (field: number): string | undefined => (columns[field].isNumeric ? 'number' : undefined);
  return (
    <section class="first-look" aria-label={t('First look')}>
      <h1>{t('First look')}</h1>
      <p class="muted">
        {paused.value
          ? t('These are only the first rows. Resume to see the whole table’s clusters and outliers.')
          : t('These are only the first rows. The whole table is being read and clustered.')}{' '}
        {columnCount > columns.length &&
          t('{0} of {1} columns are shown.', columns.length, formatCount(columnCount))}
      </p>
      <div class="scrolls" role="group" aria-label={t('First rows')} tabIndex={0}>
        <table class="data-table">
          <thead>
            <tr>
              {columns.map(({ name }, field) => (
                <th key={name} scope="col" class={classOf(field)} title={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, field) => (
                  <td key={field} class={classOf(field)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
