import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MOST_MATRIX_ROWS } from '../../../src/analysis/export/distances';
import type { Picture } from '../../../src/analysis/export/requests';
import type { Failure } from '../../../src/core/errors';
import { Icon } from '../../controls/icon';
import { formatCount, rowsTitle } from '../../format';
import { ask } from '../../state/connection';
import { exportContent, exportSelection } from '../../state/export';
import { opening } from '../../state/recipe';
import { table } from '../../state/results';
import { selection } from '../../state/selection';
import { Problem } from '../shared/problem';
import { type Chart, pictureOf, useCharts } from './picture/charts';

const MATRIX_LIMIT: typeof MOST_MATRIX_ROWS = 5000;

interface ItemsProps {
  onDone: () => void;
}

export function DataItems({ onDone }: ItemsProps): VNode {
  const selected = selection.value;
  const matrixRows = selected?.count ?? table.answer.value.value?.rowCount ?? 0;
  const item = (icon: string, title: string, hint: string, run?: () => void): VNode => (
    <button
      type="button"
      role="menuitem"
      class="export-item"
      tabIndex={-1}
      aria-label={title}
      aria-description={hint}
      aria-disabled={!run}
      onClick={run && (() => (onDone(), run()))}
    >
      <Icon name={icon} />
      <span class="grow">
        {title}
        <span class="hint">{hint}</span>
      </span>
    </button>
  );
  return (
    <>
      {item('table', t('Table with results…'), t('Every row, with its cluster and outlier score'), () =>
        exportContent({ kind: 'results' }),
      )}
      {selected
        ? item('list-selection', t('Selected rows…'), rowsTitle(selected.count), exportSelection)
        : item('list-selection', t('Selected rows…'), t('Select some rows in any view first'))}
      {matrixRows > MATRIX_LIMIT
        ? item(
            'symbol-numeric',
            t('Distance matrix…'),
            t('Select up to {0} rows first', formatCount(MATRIX_LIMIT)),
          )
        : item(
            'symbol-numeric',
            t('Distance matrix…'),
            selected ? t('Between the selected rows') : t('Between all rows'),
            () => exportContent({ kind: 'distances', rows: selected?.rows.words }),
          )}
      {item('book', t('Report…'), t('One web page with the findings and the charts'), () =>
        exportContent({ kind: 'report', credit: opening.value.credit }),
      )}
    </>
  );
}

export function ChartItems({ onDone }: ItemsProps): VNode | null {
  const charts = useCharts();
  const [failure, setFailure] = useState<Failure>();
  if (charts.length === 0) return null;

  async function save(chart: Chart, format: Picture['format']): Promise<void> {
    try {
      void ask('savePicture', await pictureOf(chart, format));
      onDone();
    } catch (error) {
      setFailure({ kind: 'fault', message: t("The picture can't be drawn: {0}", (error as Error).message) });
    }
  }

  return (
    <div role="group" class="export-charts" aria-label={t('Charts in this view')}>
      {charts.map((chart, i) => (
        <div class="export-item" key={i}>
          <Icon name="graph" />
          <span class="grow clipped" title={chart.title}>
            {chart.title}
          </span>
          {(['png', 'svg'] as const).map((format) => (
            <button
              key={format}
              type="button"
              role="menuitem"
              tabIndex={-1}
              aria-label={t('{0} as {1}', chart.title, format.toUpperCase())}
              onClick={() => void save(chart, format)}
            >
              {format.toUpperCase()}
            </button>
          ))}
        </div>
      ))}
      <Problem failure={failure} />
    </div>
  );
}
