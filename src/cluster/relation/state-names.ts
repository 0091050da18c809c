import { t } from '@vscode/l10n';
import { groupByKey, membersOf } from '../../core/arrays';
import { extent } from '../../core/statistics';
import type { CategoryAxis, NumberAxis } from '../../space/axes';
import { filledValues, type States, type Variables } from '../../space/relation/states';
import { displayValue } from '../../table/cells';

export function stateNames({ axes, rows }: Variables, column: number, states: States): string[] {
  const axis = axes[column];
  return 'codes' in axis ? levelNames(axis, states.count) : rangeNames(axis, rows, states);
}

function levelNames({ column, codes, levelCount }: CategoryAxis, count: number): string[] {
  return Array.from({ length: count }, (_, state) =>
    state === count - 1 && levelCount > count
      ? t('(rare values)')
      : (column.levels.at(codes.indexOf(state)) ?? t('(missing)')),
  );
}

/** A bin is named by the least and the greatest value in it. */
function rangeNames(axis: NumberAxis, rows: Int32Array, { codes, count }: States): string[] {
  const { column } = axis;
  const nameOf = (value: number): string =>
    'values' in column
      ? String(displayValue(column, Number(value.toPrecision(15))))
      : column.levels[Math.round(value * (column.levels.length - 1))];
  const values = filledValues(axis, rows);
  const bins = groupByKey(codes, count);
  return Array.from({ length: count }, (_, bin) => {
    const [low, high] = extent(new Float64Array(membersOf(bins, bin)).map((row) => values[row])).map(nameOf);
    return low === high ? low : `${low} – ${high}`;
  });
}
