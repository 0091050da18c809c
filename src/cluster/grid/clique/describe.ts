import { t } from '@vscode/l10n';
import type { Compute } from '../../../compute/compute';
import { groupByKey, membersOf } from '../../../core/arrays';
import { extent } from '../../../core/statistics';
import { presentValues } from '../../../space/axes';
import { displayValue } from '../../../table/cells';
import type { FeatureColumn } from '../../../table/table';
import type { SubspacePlot } from '../../plots';
import type { Assignment } from './assign';

type ColumnRange = SubspacePlot['clusters'][number]['ranges'][number];

const MOST_SHOWN = 50;

/** The largest clusters, each as the smallest box that holds its rows. `rows` are the table's. */
export function describeClusters(
  { labels, columnsOf }: Assignment,
  rows: Int32Array,
  compute: Compute,
): SubspacePlot {
  const groups = groupByKey(labels, columnsOf.length);
  const extents = new Map<FeatureColumn, [number, number]>();
  const clusters = columnsOf
    .map((cuts, label) => ({ cuts, members: membersOf(groups, label) }))
    .filter(({ members }) => members.length > 0)
    .sort((a, b) => b.members.length - a.members.length || a.members[0] - b.members[0])
    .slice(0, MOST_SHOWN)
    .map(({ cuts, members }) => {
      const memberRows = members.map((member) => rows[member]);
      const ranges = cuts.map(({ column }) => {
        compute.checkpoint();
        const whole = extents.get(column) ?? extent(presentValues(column, rows));
        extents.set(column, whole);
        return rangeOf(column, extent(presentValues(column, memberRows)), whole);
      });
      return { row: members[0], size: members.length, ranges };
    });
  return { kind: 'subspaces', clusters };
}

function rangeOf(column: FeatureColumn, [from, to]: number[], [least, greatest]: number[]): ColumnRange {
  const shown = (value: number): string => {
    if ('levels' in column) return column.levels[value];
    return String(displayValue(column, column.type === 'date' ? value : rounded(value, to - from)));
  };
  // A level takes up a whole step.
  const step = 'levels' in column ? 1 : 0;
  const width = greatest - least + step;
  return {
    column: column.name,
    range: from === to ? shown(from) : t('{0} to {1}', shown(from), shown(to)),
    span: width > 0 ? [(from - least) / width, (to - least + step) / width] : [0, 1],
  };
}

/** Keeps the whole part, and the decimals that show `width` to three figures. */
function rounded(value: number, width: number): number {
  const decimals = Math.max(0, 2 - Math.floor(Math.log10(width)));
  return decimals > 100 ? value : Number(value.toFixed(decimals));
}
