import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ColumnSummary } from '../../src/table/summary';
import { IconButton } from '../controls/buttons';
import { Field } from '../controls/field';
import { NumberInput } from '../controls/inputs';
import { formatCell, formatCount } from '../format';
import { changeColumn, columnChoice } from '../state/recipe';
import { AutoSelect } from './auto-select';
import { roleTitles, typeTitles } from './titles';

const MOST_LEVELS_TO_ORDER = 50;

export function ColumnEditor({ column }: { column: ColumnSummary }): VNode {
  const { name, type, role, reason, levels = [] } = column;
  const choice = columnChoice(name);
  const isBinned = choice?.bins !== undefined;
  const hasOrder = (type === 'ordinal' || type === 'asymmetric') && !isBinned;
  return (
    <div class="fields column-editor" role="group" aria-label={name}>
      <p class="hint">{extent(column)}</p>
      <AutoSelect
        label={t('Role')}
        hint={reason && t('Why: {0}.', reason)}
        value={choice?.role}
        effective={role}
        titles={roleTitles()}
        onChange={(role) => changeColumn(name, { role })}
      />
      <AutoSelect
        label={t('Type')}
        value={choice?.type}
        effective={type}
        titles={typeTitles()}
        onChange={(type) => changeColumn(name, { type, bins: undefined, order: undefined })}
      />
      <div class="field-pair">
        <NumberInput
          label={t('Weight')}
          value={choice?.weight}
          placeholder={String(column.weight)}
          min={0}
          onChange={(weight) => changeColumn(name, { weight })}
        />
        {(isBinned || type === 'numeric' || type === 'ratio' || type === 'date') && (
          <NumberInput
            label={t('Bins')}
            value={choice?.bins}
            placeholder={t('None')}
            integer
            min={2}
            max={1000}
            onChange={(bins) => changeColumn(name, { bins })}
          />
        )}
      </div>
      {hasOrder && levels.length <= MOST_LEVELS_TO_ORDER && (
        <LevelOrder
          label={type === 'ordinal' ? t('Order, from low to high') : t('Absent, then present')}
          levels={choice?.order ?? levels}
          onChange={(order) => changeColumn(name, { type, order })}
        />
      )}
    </div>
  );
}

function extent({ distinct, min, max }: ColumnSummary): string {
  if (min === undefined || max === undefined) return t('Different values: {0}.', formatCount(distinct));
  return t('From {0} to {1}.', formatCell(min), formatCell(max));
}

function LevelOrder(props: { label: string; levels: string[]; onChange: (order: string[]) => void }): VNode {
  const { label, levels, onChange } = props;
  const swap = (i: number): void => onChange(levels.with(i, levels[i + 1]).with(i + 1, levels[i]));
  return (
    <Field label={label}>
      <ol aria-label={label}>
        {levels.map((level, i) => (
          <li class="row" key={level}>
            <span class="grow clipped" title={level}>
              {level}
            </span>
            <IconButton
              icon="arrow-up"
              label={t('Move {0} up', level)}
              disabled={i === 0}
              onClick={() => swap(i - 1)}
            />
            <IconButton
              icon="arrow-down"
              label={t('Move {0} down', level)}
              disabled={i === levels.length - 1}
              onClick={() => swap(i)}
            />
          </li>
        ))}
      </ol>
    </Field>
  );
}
