import { batch, signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { optionsFrom } from '../../controls/select';
import { Tabs } from '../../controls/tabs';
import { columnMeasure } from '../../state/matrix';
import { ColumnHeatmap } from './column-heatmap';
import { RowHeatmap } from './row-heatmap';

const showsRows = signal(true);

export function MatrixView(): VNode {
  const titles = {
    rows: t('Rows'),
    correlation: t('Columns: correlation'),
    nmi: t('Columns: mutual information'),
  };
  const choose = (choice: keyof typeof titles): void =>
    batch(() => {
      showsRows.value = choice === 'rows';
      if (choice !== 'rows') columnMeasure.value = choice;
    });
  return (
    <>
      <Tabs
        compact
        label={t('What to compare')}
        value={showsRows.value ? 'rows' : columnMeasure.value}
        options={optionsFrom(titles)}
        onChange={choose}
      />
      <p class="hint">
        {showsRows.value
          ? t(
              'Every row against every other, ordered by cluster. Scroll to zoom, drag to pan, click for similar rows.',
            )
          : t(
              'Every column against every other, with related ones side by side. Scroll to zoom, drag to pan.',
            )}
      </p>
      {showsRows.value ? <RowHeatmap zoomable /> : <ColumnHeatmap />}
    </>
  );
}
