import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { mean } from '../../core/statistics';
import { type Points, selectPoints } from '../../space/points';
import { rowsPerBlock, type Space, subspace } from '../../space/space';
import { precomputed } from '../../space/stored';
import type { OutlierInput } from '../method';
import { CellJudge } from './cell-judge';
import { Company } from './company';
import { coreCompanySize, findCore } from './core-rows';
import type { Expectations } from './expectations';

/** Four ways for a row to be odd, one value a row each. */
export interface Parts {
  /** The mean distance to its nearest rows in the table's core, and among all the references. */
  fromCore: Floats;
  fromCompany: Floats;
  /** Its oddest cell, in that column's usual misses; and the same, relative to how loose its company is. */
  oddestCell: Floats;
  oddestCellLocally: Floats;
  /** See `findCore`. */
  graininess: number;
}

interface Work extends Omit<Parts, 'graininess'> {
  space: Space;
  model: Expectations;
  /** The references, core first: their points in the space, their cells, and each row's place among them or -1. */
  points: Points;
  cells: Points;
  places: Ints;
  coreSize: number;
  /** Each reference's distance from its own company, with a little added so that none is 0; 1 on average. */
  spreads: Floats;
}

export function partsOf(
  { space, isDistanceChosen, seed, cached }: OutlierInput,
  model: Expectations,
  compute: Compute,
): Parts {
  return cached(['parts', seed], () =>
    measureParts(isDistanceChosen ? space : model.cells.space, model, compute),
  );
}

/** One pass of distances from every row to the references serves all four. */
function measureParts(space: Space, model: Expectations, compute: Compute): Parts {
  const { rowCount } = space;
  const among = compute.phase(0, 0.05, () =>
    precomputed(subspace(space, model.references, compute), compute),
  );
  const { order, coreSize, graininess } = compute.phase(0.05, 0.1, () => findCore(among, compute));
  const references = order.map((i) => model.references[i]);
  const places = compute.ints(rowCount).fill(-1);
  references.forEach((row, place) => (places[row] = place));
  const ordered = subspace(among, order, compute);
  const spreads = compute.floats(
    compute
      .parallel(
        measureSpreads,
        { space: ordered, size: model.companySize },
        ordered.rowCount,
        rowsPerBlock(ordered, ordered.rowCount),
      )
      .flat(),
  );
  const leeway = 0.2 * mean(spreads) || 1;
  const usual = mean(spreads) + leeway;
  spreads.forEach((spread, i) => (spreads[i] = (spread + leeway) / usual));

  const [fromCore, fromCompany, oddestCell, oddestCellLocally] = [0, 1, 2, 3].map(() =>
    compute.floats(rowCount),
  );
  const parts = { fromCore, fromCompany, oddestCell, oddestCellLocally };
  const cells = selectPoints(model.cells.space.points, references, compute);
  const points = space === model.cells.space ? cells : selectPoints(space.points, references, compute);
  const work: Work = { ...parts, space, model, points, cells, places, coreSize, spreads };
  compute.phase(0.1, 1, () =>
    compute.parallel(measureRows, work, rowCount, rowsPerBlock(space, references.length)),
  );
  return { ...parts, graininess };
}

const measureSpreads = defineTask(
  'outliers.spreads',
  ({ space, size }: { space: Space; size: number }, { start, end }, compute) => {
    const company = new Company(space, space.points, size, compute);
    return Array.from(
      { length: end - start },
      (_, i) => (company.gather(space.points, start + i, start + i), company.meanDistance(size)),
    );
  },
);

const measureRows = defineTask('outliers.parts', (work: Work, { start, end }, compute) => {
  const { space, model, points, coreSize } = work;
  const { companySize } = model;
  const coreCount = coreCompanySize(coreSize);
  const company = new Company(space, points, Math.max(companySize, coreCount), compute);
  const judge = new CellJudge(model, work.cells, compute);
  for (let row = start; row < end; row++) {
    company.measure(space.points.values.byteOffset + 8 * row * points.stride, work.places[row]);
    company.admit(0, coreSize);
    work.fromCore[row] = company.meanDistance(coreCount);
    company.admit(coreSize, points.rowCount);
    work.fromCompany[row] = company.meanDistance(Math.ceil(companySize / 2));

    const { oddness } = judge.judge(row, company);
    let oddest = 0;
    for (let slot = 0; slot < oddness.length; slot++) if (oddness[slot] > oddest) oddest = oddness[slot];
    let spread = 0;
    for (let rank = 0; rank < companySize; rank++) spread += work.spreads[company.members[rank]];
    work.oddestCell[row] = oddest;
    work.oddestCellLocally[row] = (oddest * companySize) / spread;
  }
});
