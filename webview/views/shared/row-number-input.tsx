import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { NumberInput } from '../../controls/inputs';
import { pickedRow } from '../../state/navigation';
import { table } from '../../state/results';

/** Picks a row by its number. Emptied, it leaves the choice to the view. */
export function RowNumberInput({ row }: { row: number }): VNode {
  return (
    <NumberInput
      label={t('Row number')}
      value={row + 1}
      integer
      min={1}
      max={table.answer.value.value?.rowCount}
      placeholder={String(row + 1)}
      onChange={(number) => (pickedRow.value = number && number - 1)}
    />
  );
}
