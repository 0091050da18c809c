import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox, FilterInput } from '../../controls/inputs';
import { type Option, optionsFrom, Select } from '../../controls/select';
import {
  chosenAxes,
  chosenColoring,
  coloring,
  drawableColumns,
  projection,
  projectionKind,
  showsLoadings,
} from '../../state/map';

/** A longer list is slow to open, and gets a filter. */
const MOST_LISTED = 100;

export function MapControls(): VNode {
  const [filter, setFilter] = useState('');
  const names = drawableColumns.value.map(({ name }) => name);
  const matching = names
    .filter((name) => name.toLowerCase().includes(filter.toLowerCase()))
    .slice(0, MOST_LISTED);
  const columnOptions = (chosen?: string): Option<string>[] =>
    (chosen === undefined || matching.includes(chosen) ? matching : [chosen, ...matching]).map((name) => ({
      value: name,
      title: name,
    }));
  const shown = projection.value;
  const colorColumn = coloring.value.kind === 'column' ? coloring.value.column : undefined;
  // Any text can be a column's name, so the two other choices are numbers.
  const colorOptions: Option<string | number>[] = [
    { value: 0, title: t('Group') },
    { value: 1, title: t('Outlier score') },
    ...columnOptions(colorColumn).map((option) => ({ ...option, group: t('Columns') })),
  ];
  const chooseColor = (choice: string | number): void => {
    chosenColoring.value =
      typeof choice === 'string'
        ? { kind: 'column', column: choice }
        : { kind: choice ? 'score' : 'cluster' };
  };
  return (
    <>
      <Select
        label={t('Projection')}
        value={shown.kind}
        options={optionsFrom({ pca: t('PCA'), mds: t('MDS'), umap: t('UMAP'), columns: t('Two columns') })}
        onChange={(kind) => (projectionKind.value = kind)}
      />
      {shown.kind === 'columns' &&
        (['x', 'y'] as const).map((axis) => (
          <Select
            key={axis}
            label={axis === 'x' ? t('Across') : t('Up')}
            value={shown[axis]}
            options={columnOptions(shown[axis])}
            onChange={(name) => (chosenAxes.value = { ...chosenAxes.value, [axis]: name })}
          />
        ))}
      <Select
        key="color"
        label={t('Colour by')}
        value={colorColumn ?? Number(coloring.value.kind === 'score')}
        options={colorOptions}
        onChange={chooseColor}
      />
      {(names.length > MOST_LISTED || filter !== '') && (
        <FilterInput label={t('Filter the lists of columns')} value={filter} onChange={setFilter} />
      )}
      {shown.kind === 'pca' && (
        <Checkbox
          label={t('Loadings')}
          value={showsLoadings.value}
          onChange={(is) => (showsLoadings.value = is)}
        />
      )}
    </>
  );
}
