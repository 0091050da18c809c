import type { Compute } from '../compute/compute';
import { argMax } from '../core/arrays';
import { CellJudge, WILD } from '../outliers/auto/cell-judge';
import { Company } from '../outliers/auto/company';
import type { Expectations } from '../outliers/auto/expectations';
import { surpriseAt } from '../outliers/auto/surprise';
import { selectPoints } from '../space/points';

const MOST_CELLS = 5;

/**
 * The columns in which a row is wild. One wrong number upsets what is expected of the others, so each cell that is
 * found takes an ordinary value before the rest are judged again.
 */
export function wildColumns(model: Expectations, row: number, compute: Compute): string[] {
  return compute.scratch(() => {
    const { cells, referenceCells, companySize } = model;
    const points = selectPoints(cells.space.points, [row], compute);
    const mended = { ...model, cells: { ...cells, space: { ...cells.space, points } } };
    const judge = new CellJudge(mended, referenceCells, compute);
    const company = new Company(cells.space, referenceCells, companySize, compute);
    const [means, deviations] = [0, 1].map(() => compute.floats(points.stride));
    const self = model.references.indexOf(row);
    const found: number[] = [];
    company.gather(points, 0, self);
    while (found.length < MOST_CELLS) {
      const oddness = judge.judge(0, company).oddness.map((odd, slot) => (found.includes(slot) ? 0 : odd));
      const oddest = argMax(oddness);
      if (!(oddness[oddest] >= WILD)) break;
      found.push(oddest);
      // Twice, because the first company was drawn by the wrong value.
      for (let round = 0; round < 2; round++) {
        company.summarize(referenceCells, companySize, means, deviations);
        for (const slot of found) {
          const category = model.categories[slot];
          points.values[slot] = category ? surpriseAt(category, points.values, 0).usual : means[slot];
        }
        company.gather(points, 0, self);
      }
    }
    return found.flatMap((slot) => cells.slots[slot]?.axis.column.name ?? []);
  });
}
