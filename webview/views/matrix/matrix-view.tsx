import { batch, signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { optionsFrom } from '../../controls/select';
import { Tabs } from '../../controls/tabs';
import { columnMeasure } from '../../state/matrix';
import { ColumnHeatmap } from './column-heatmap';
import { RowHeatmap } from './row-heatmap';
import { ValueHeatmap } from './value-heatmap';

const shown = signal<'rows' | 'values' | 'columns'>('rows');

export function MatrixView(): VNode {
  const titles = {
    rows: t('Row distances'),
    values: t('Values'),
    correlation: t('Columns: correlation'),
    nmi: t('Columns: mutual information'),
  };
  const hints = {
    rows: t('Every row against every other. Scroll to zoom, Alt+drag to pan, click for similar rows.'),
    values: t(
      'Every cell, scaled within its column. Scroll to zoom, Alt+drag to pan, click for similar rows.',
    ),
    columns: t(
      'Every column against every other, with related ones side by side. Scroll to zoom, drag to pan.',
    ),
  };
  const choose = (choice: keyof typeof titles): void =>
    batch(() => {
      if (choice === 'rows' || choice === 'values') shown.value = choice;
      else [shown.value, columnMeasure.value] = ['columns', choice];
    });
  return (
    <>
      <Tabs
        compact
        label={t('What to compare')}
        value={shown.value === 'columns' ? columnMeasure.value : shown.value}
        options={optionsFrom(titles)}
        onChange={choose}
      />
      <p class="hint">{hints[shown.value]}</p>
      {shown.value === 'rows' && <RowHeatmap zoomable />}
      {shown.value === 'values' && <ValueHeatmap />}
      {shown.value === 'columns' && <ColumnHeatmap />}
    </>
  );
}
