import type { Compute } from '../compute/compute';
import { argMax, largest } from '../core/arrays';
import { extent, sum } from '../core/statistics';
import { CellJudge } from '../outliers/auto/cell-judge';
import { Company } from '../outliers/auto/company';
import type { Expectations } from '../outliers/auto/expectations';
import { surpriseAt } from '../outliers/auto/surprise';
import type { NumberAxis } from '../space/axes';
import { selectPoints } from '../space/points';
import { unscale } from '../space/scaling';
import { slotValues } from '../space/slots';
import { displayValue, valueAt } from '../table/cells';

/** A column's part in making a row odd. Values are in original units, a date as ISO text, null if missing. */
export interface Reason {
  column: string;
  share: number;
  /** How far off the cell is, in its column's usual misses. Up to 3 is ordinary. */
  oddness: number;
  value: number | string | null;
  expected: number | string | null;
  /** For a number or a date: from where to where the cell would have been ordinary. */
  ordinary?: [number | string, number | string];
}

const MOST_REASONS = 5;
export const ORDINARY = 3;

/** The cells of a row that are least like what similar rows have, the oddest first. `tableRow` is the same row in the table. */
export function outlierReasons(
  model: Expectations,
  row: number,
  tableRow: number,
  compute: Compute,
): Reason[] {
  const findings = compute.scratch(() => examineCells(model, row, compute));
  const total = sum(findings.map(({ oddness }) => oddness ** 2));
  const { values, stride } = model.cells.space.points;
  return findings
    .filter(({ oddness }, rank) => rank === 0 || (rank < MOST_REASONS && oddness > 0))
    .flatMap(({ slot, oddness, expected, usualMiss }): Reason | [] => {
      const { axis, factor } = model.cells.slots[slot] ?? {};
      if (!axis || !factor) return [];
      const { column } = axis;
      const reason = {
        column: column.name,
        share: total > 0 ? oddness ** 2 / total : 1,
        oddness,
        value: valueAt(column, tableRow),
      };
      const category = model.categories[slot];
      if (category && 'codes' in axis) {
        const { usual } = surpriseAt(category, values, row * stride);
        return { ...reason, expected: axis.column.levels[axis.codes.indexOf(usual)] ?? null };
      }
      if (!('scale' in axis) || Number.isNaN(expected)) return { ...reason, expected: null };
      // Nothing is expected beyond what the column holds, such as a negative count.
      const [least, greatest] = extent(slotValues(model.referenceCells, slot));
      const [low, middle, high] = [-ORDINARY, 0, ORDINARY].map((misses) =>
        inOwnUnits(axis, Math.max(least, Math.min(greatest, expected + misses * usualMiss)) / factor),
      );
      return { ...reason, expected: middle, ...('values' in column && { ordinary: [low, high] }) };
    });
}

interface Finding {
  slot: number;
  oddness: number;
  expected: number;
  usualMiss: number;
}

/**
 * Every cell of a row, the oddest first. One wrong number draws the wrong company and upsets what is expected of
 * the others, so each odd one that is found takes an ordinary value before the rest are judged again.
 */
function examineCells(model: Expectations, row: number, compute: Compute): Finding[] {
  const { cells, referenceCells, companySize } = model;
  const points = selectPoints(cells.space.points, [row], compute);
  const judge = new CellJudge(
    { ...model, cells: { ...cells, space: { ...cells.space, points } } },
    referenceCells,
    compute,
  );
  const company = new Company(cells.space, referenceCells, companySize, compute);
  const self = model.references.indexOf(row);
  const mended = new Map<number, number>();
  const judgeAgain = (): Float64Array => {
    company.gather(points, 0, self);
    return judge
      .judge(0, company)
      .oddness.map((odd, slot) => mended.get(slot) ?? (cells.slots[slot] ? odd : NaN));
  };

  let oddness = judgeAgain();
  while (mended.size < MOST_REASONS) {
    const slot = argMax(
      oddness.map((odd, each) => (mended.has(each) || model.categories[each] ? 0 : odd || 0)),
    );
    if (mended.has(slot) || model.categories[slot] || !(oddness[slot] > ORDINARY)) break;
    mended.set(slot, oddness[slot]);
    // Twice, because the first company was drawn by the wrong value.
    for (let round = 0; round < 2; round++) {
      points.values[slot] = judge.expected[slot];
      oddness = judgeAgain();
    }
  }
  return largest(oddness, oddness.length).map((slot) => ({
    slot,
    oddness: oddness[slot],
    expected: judge.expected[slot],
    usualMiss: judge.usualMisses[slot],
  }));
}

const DAY = 86_400_000;

function inOwnUnits({ column, scale, levelValues = [] }: NumberAxis, coordinate: number): number | string {
  const value = unscale(scale, coordinate);
  if ('levels' in column)
    return column.levels[argMax(Array.from(levelValues, (level) => -Math.abs(level - value)))];
  // A mean of dates has a time of day only if that matters.
  const unit = column.type !== 'date' ? 0 : scale.spread > 100 * DAY ? DAY : 1000;
  return displayValue(column, unit ? Math.round(value / unit) * unit : Number(value.toPrecision(12)));
}
