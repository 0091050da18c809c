import type { Compute } from '../compute/compute';
import { argMax, largest } from '../core/arrays';
import { sum } from '../core/statistics';
import { CellJudge } from '../outliers/auto/cell-judge';
import { Company } from '../outliers/auto/company';
import type { Expectations } from '../outliers/auto/expectations';
import { surpriseAt } from '../outliers/auto/surprise';
import type { NumberAxis } from '../space/axes';
import { pointAt } from '../space/points';
import { unscale } from '../space/scaling';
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
const ORDINARY = 3;

/** The cells of a row that are least like what similar rows have, the oddest first. `tableRow` is the same row in the table. */
export function outlierReasons(
  model: Expectations,
  row: number,
  tableRow: number,
  compute: Compute,
): Reason[] {
  return compute.scratch(() => {
    const { cells, referenceCells, companySize } = model;
    const { points } = cells.space;
    const self = model.references.indexOf(row);
    const company = new Company(cells.space, referenceCells, companySize, compute);
    company.gather(points, row, self);
    const judge = new CellJudge(model, referenceCells, compute);
    const oddness = judge.judge(row, company).oddness.slice();

    // A wrong number draws rows that are wrong the same way, so the company is gathered again with it mended.
    const oddest = argMax(oddness);
    const mended = compute.floats(pointAt(points, row));
    for (let round = 0; round < 2 && !model.categories[oddest] && oddness[oddest] > ORDINARY; round++) {
      mended[oddest] = judge.expected[oddest];
      company.gather({ ...points, values: mended }, 0, self);
      judge.judge(row, company);
    }

    const total = sum(oddness.map((odd) => odd * odd));
    const ranked = largest(
      oddness.map((odd, slot) => (cells.slots[slot] ? odd : NaN)),
      MOST_REASONS,
    );
    return ranked
      .filter((slot, rank) => rank === 0 || oddness[slot] > 0)
      .flatMap((slot) => {
        const { axis, factor } = cells.slots[slot] ?? {};
        if (!axis || !factor) return [];
        const { column } = axis;
        const reason = {
          column: column.name,
          share: total > 0 ? oddness[slot] ** 2 / total : 1,
          oddness: oddness[slot],
          value: valueAt(column, tableRow),
        };
        const category = model.categories[slot];
        if (category && 'codes' in axis) {
          const { usual } = surpriseAt(category, points.values, row * points.stride);
          return { ...reason, expected: axis.column.levels[axis.codes.indexOf(usual)] ?? null };
        }
        const expected = judge.expected[slot];
        if (!('scale' in axis) || Number.isNaN(expected)) return { ...reason, expected: null };
        const [low, middle, high] = [-ORDINARY, 0, ORDINARY].map((misses) =>
          inOwnUnits(axis, (expected + misses * judge.usualMisses[slot]) / factor),
        );
        return {
          ...reason,
          expected: middle,
          ...('values' in column && { ordinary: [low, high] satisfies Reason['ordinary'] }),
        };
      });
  });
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
