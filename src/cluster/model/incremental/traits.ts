// What sets each concept apart from its parent, in the table's own columns and units.
import { t } from '@vscode/l10n';
import type { Compute } from '../../../compute/compute';
import { argMax, largest } from '../../../core/arrays';
import { standardDeviation, sum } from '../../../core/statistics';
import { listOf } from '../../../core/wording';
import { presentValues } from '../../../space/axes';
import type { Features } from '../../../space/features';
import { displayValue } from '../../../table/cells';
import type { CategoryColumn, NumberColumn } from '../../../table/table';

const MOST_TRAITS = 3;
/** In standard deviations of the column. */
const LEAST_STRENGTH = 0.15;
const MOST_DECIMALS = 8;
const DAY = 86_400_000;

interface Trait {
  strength: number;
  phrase: () => string;
}

/** The table's rows, the lowest concept that holds each, and the concepts' parents, which come before them. */
interface Placed {
  rows: Int32Array;
  ends: Int32Array;
  parents: number[];
}

export function describeConcepts(
  { columns, rows }: Features,
  ends: Int32Array,
  parents: number[],
  compute: Compute,
): string[][] {
  const placed = { rows, ends, parents };
  const byColumn = columns.map((column) => {
    compute.checkpoint();
    return 'values' in column ? numberTraits(column, placed) : levelTraits(column, placed);
  });
  return parents.map((_, concept) => {
    const traits = byColumn.map((all) => all[concept]).filter(({ strength }) => strength >= LEAST_STRENGTH);
    return largest(
      traits.map(({ strength }) => strength),
      MOST_TRAITS,
    ).map((i) => traits[i].phrase());
  });
}

function numberTraits(column: NumberColumn, { rows, ends, parents }: Placed): Trait[] {
  const tallies = parents.map(() => new Float64Array(2));
  for (let i = 0; i < rows.length; i++) {
    const value = column.values[rows[i]];
    if (Number.isNaN(value)) continue;
    tallies[ends[i]][0] += value;
    tallies[ends[i]][1]++;
  }
  const means = addToParents(tallies, parents).map(([total, count]) => total / count);
  const spread = standardDeviation(presentValues(column, rows));
  return means.map((mean, concept) => ({
    strength: Math.abs(mean - means[Math.max(0, parents[concept])]) / spread,
    phrase: () => `${listOf([column.name])} ≈ ${roughly(column, mean, spread)}`,
  }));
}

/** The level whose share has risen most. A missing cell is tallied before the levels. */
function levelTraits({ name, codes, levels }: CategoryColumn, { rows, ends, parents }: Placed): Trait[] {
  const tallies = parents.map(() => new Float64Array(1 + levels.length));
  for (let i = 0; i < rows.length; i++) tallies[ends[i]][1 + codes[rows[i]]]++;
  const shares = addToParents(tallies, parents).map((counts) => {
    const size = sum(counts);
    return counts.map((count) => count / size);
  });
  return shares.map((own, concept) => {
    const rises = own.map((share, i) => share - shares[Math.max(0, parents[concept])][i]);
    const best = argMax(rises);
    // Only "all" may read as 100%.
    const percent = own[best] < 1 ? Math.min(99, Math.round(100 * own[best])) : 100;
    return {
      // A share's standard deviation is at most a half.
      strength: 2 * rises[best],
      phrase: () =>
        best === 0
          ? t('{0} is missing ({1}%)', listOf([name]), percent)
          : t('{0} = {1} ({2}%)', listOf([name]), listOf([levels[best - 1]]), percent),
    };
  });
}

function addToParents(tallies: Float64Array[], parents: number[]): Float64Array[] {
  for (let concept = parents.length - 1; concept > 0; concept--)
    tallies[concept].forEach((value, i) => (tallies[parents[concept]][i] += value));
  return tallies;
}

/** To two digits of the column's spread, or a whole number; a date to the day, or the second if days are too coarse. */
function roughly(column: NumberColumn, value: number, spread: number): string {
  if (column.type === 'date') {
    const step = spread > 2 * DAY ? DAY : 1000;
    return String(displayValue(column, Math.round(value / step) * step));
  }
  const decimals = 1 - Math.floor(Math.log10(Math.min(spread, Math.max(Math.abs(value), spread / 100))));
  if (decimals > MOST_DECIMALS) return value.toPrecision(3);
  // Four digits that hardly vary are likely to be a year.
  const useGrouping = spread > 100 || Math.abs(value) >= 10_000;
  return value.toLocaleString('en-US', {
    useGrouping,
    maximumFractionDigits: Math.max(0, decimals),
    signDisplay: 'negative',
  });
}
