import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { Select } from '../controls/select';
import { change, recipe } from '../state/recipe';
import { table } from '../state/results';

export function WithinSelect(): VNode {
  const { within } = recipe.value.outliers;
  const categories = table.answer.value.value?.columns.filter(({ levels = [] }) => levels.length > 1) ?? [];
  return (
    <Select
      label={t('Score within')}
      hint={t('Judges each row against its own group of a category column.')}
      value={within}
      options={[
        { value: undefined, title: t('The whole table') },
        ...categories.map(({ name }) => ({ value: name, title: name })),
      ]}
      onChange={(name) => name !== within && change('outliers', { within: name, threshold: undefined })}
    />
  );
}
