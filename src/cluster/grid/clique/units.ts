// The dense units of one subspace. A unit is an interval from each of its columns.
import type { CutColumn } from './intervals';

export interface Subspace {
  /** Indices of its columns, ascending. */
  columns: number[];
  units: Unit[];
  /** The same without its last column. */
  parent?: Subspace;
  /** The unit for each unit of the parent and interval of the last column; -1 if that is not dense. */
  unitAt: Int32Array;
}

export interface Unit {
  intervals: number[];
  count: number;
  /** The share of the rows that it would hold if its columns were unrelated. */
  chance: number;
}

/** No columns, and one unit with every row. */
export const WHOLE: Subspace = {
  columns: [],
  units: [{ intervals: [], count: Infinity, chance: 1 }],
  unitAt: new Int32Array(0),
};

/** Adds a column. A unit can only be dense within a dense unit of the parent, so no others are counted. */
export function extended(
  parent: Subspace,
  parentUnits: Int32Array,
  column: number,
  { count: width, sampled, shares }: CutColumn,
  minCount: number,
): Subspace {
  const unitAt = new Int32Array(parent.units.length * width);
  for (let i = 0; i < sampled.length; i++)
    if ((parentUnits[i] | sampled[i]) >= 0) unitAt[parentUnits[i] * width + sampled[i]]++;
  const units: Unit[] = [];
  unitAt.forEach((count, at) => {
    unitAt[at] = count >= minCount ? units.length : -1;
    if (count < minCount) return;
    const { intervals, chance } = parent.units[Math.floor(at / width)];
    units.push({ intervals: [...intervals, at % width], count, chance: chance * shares[at % width] });
  });
  return { columns: [...parent.columns, column], units, parent, unitAt };
}

/** Each row's dense unit, or -1. `intervalsOf` gives the rows' intervals in a column. */
export function unitsOfRows(
  { columns, parent, unitAt }: Subspace,
  rowCount: number,
  intervalsOf: (column: number) => Int32Array,
): Int32Array {
  if (!parent) return new Int32Array(rowCount);
  const units = unitsOfRows(parent, rowCount, intervalsOf);
  const intervals = intervalsOf(columns[columns.length - 1]);
  const width = unitAt.length / parent.units.length;
  for (let i = 0; i < rowCount; i++)
    units[i] = (units[i] | intervals[i]) < 0 ? -1 : unitAt[units[i] * width + intervals[i]];
  return units;
}

/** Finds the dense unit that is a step along one axis from some intervals, or -1. A category has no steps. */
export function unitFinder(
  subspace: Subspace,
  cuts: CutColumn[],
): (intervals: number[], axis: number, step: number) => number {
  const { columns } = subspace;
  const chain: Subspace[] = [];
  for (let link = subspace; link.parent; link = link.parent) chain.unshift(link);
  return (intervals, axis, step) => {
    let unit = cuts[columns[axis]].isOrdered && intervals[axis] >= 0 ? 0 : -1;
    for (let i = 0; i < chain.length && unit >= 0; i++) {
      const { count } = cuts[columns[i]];
      const interval = intervals[i] + (i === axis ? step : 0);
      unit = interval < 0 || interval >= count ? -1 : chain[i].unitAt[unit * count + interval];
    }
    return unit;
  };
}
