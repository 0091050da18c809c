import type { Compute } from '../compute/compute';
import { argMax, indices, largest } from '../core/arrays';
import { extent } from '../core/statistics';
import { CellJudge } from '../outliers/auto/cell-judge';
import { encodeCells, factorOf } from '../outliers/auto/cells';
import { Company } from '../outliers/auto/company';
import type { Expectations } from '../outliers/auto/expectations';
import { lineUp } from '../outliers/auto/references';
import { surpriseAt } from '../outliers/auto/surprise';
import type { NumberAxis } from '../space/axes';
import { type Points, selectPoints } from '../space/points';
import { unscale } from '../space/scaling';
import { slotValues } from '../space/slots';
import { displayValue, valueAt } from '../table/cells';
import { isTickBox } from './conditions';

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
  /** For a survey's tick box. */
  isTicked?: boolean;
}

const MOST_REASONS = 5;
export const ORDINARY = 3;
/** Among more columns than this, one cell has no say in a row's company. */
const MOST_SLOTS_TO_MEND = 1000;

/** The cells of a row that are farthest from what the rest of it suggests, the oddest first. `tableRow` is the same row in the table. */
export function outlierReasons(
  model: Expectations,
  row: number,
  tableRow: number,
  compute: Compute,
): Reason[] {
  const { sample, categories } = model.standards;
  const { findings, total, values } = compute.scratch(() => {
    const place = model.references.indexOf(row);
    const self = place < 0 ? undefined : place;
    const cells =
      self === undefined
        ? encodeCells(model.coding, [row], compute).points
        : selectPoints(sample.points, [self], compute);
    return { values: cells.values.slice(), ...examineCells(model, cells, self, compute) };
  });
  return findings
    .filter(({ oddness }, rank) => rank === 0 || oddness > 0)
    .flatMap(({ slot, oddness, expected, usualMiss }): Reason | [] => {
      const axis = model.slots[slot];
      if (!axis) return [];
      const { column } = axis;
      const reason = {
        column: column.name,
        share: total > 0 ? oddness ** 2 / total : 1,
        oddness,
        value: valueAt(column, tableRow),
        ...('codes' in column && isTickBox(column) && { isTicked: column.codes[tableRow] === 1 }),
      };
      const category = categories.get(slot);
      if (category && 'codes' in axis) {
        const { usual } = surpriseAt(category, values, 0);
        return { ...reason, expected: axis.column.levels[axis.codes.indexOf(usual)] ?? null };
      }
      if (!('scale' in axis) || Number.isNaN(expected)) return { ...reason, expected: null };
      // Nothing is expected beyond what the column holds, such as a negative count.
      const [least, greatest] = extent(slotValues(sample.points, slot));
      const factor = factorOf(model.coding, column.weight);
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
 * A row's oddest cells, and the summed squares of all. One wrong number draws the wrong company and upsets what is expected of
 * the others, so each odd one that is found takes an ordinary value before the rest are judged again.
 */
function examineCells(
  { slots, standards }: Expectations,
  cells: Points,
  self: number | undefined,
  compute: Compute,
): { findings: Finding[]; total: number } {
  const { sample, companySize, categories } = standards;
  const company = new Company(lineUp(sample, indices(sample.points.rowCount), compute), companySize, compute);
  const judge = new CellJudge(standards, company, compute);
  const oddness = judge.oddness.subarray(0, slots.length);
  const mended = new Map<number, number>();
  const judgeAgain = (): void => {
    company.measure(cells, self);
    company.admit();
    judge.judge(cells);
    mended.forEach((odd, slot) => (oddness[slot] = odd));
  };

  judgeAgain();
  while (mended.size < MOST_REASONS && slots.length <= MOST_SLOTS_TO_MEND) {
    const candidates = oddness.map((odd, slot) => (mended.has(slot) || categories.has(slot) ? 0 : odd));
    const slot = argMax(candidates);
    if (!(candidates[slot] > ORDINARY)) break;
    mended.set(slot, oddness[slot]);
    // Twice, because the first company was drawn by the wrong value.
    for (let round = 0; round < 2; round++) {
      cells.values[slot] = judge.expected[slot];
      judgeAgain();
    }
  }

  let total = 0;
  for (let slot = 0; slot < slots.length; slot++) {
    if (slots[slot]) total += oddness[slot] ** 2;
    else oddness[slot] = NaN;
  }
  const findings = largest(oddness, MOST_REASONS).map((slot) => ({
    slot,
    oddness: oddness[slot],
    expected: judge.expected[slot],
    usualMiss: judge.usualMisses[slot],
  }));
  return { findings, total };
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
