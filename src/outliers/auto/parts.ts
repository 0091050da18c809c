import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { indicesWhere } from '../../core/arrays';
import { mean } from '../../core/statistics';
import { type Points, selectPoints, slicePoints } from '../../space/points';
import type { Space } from '../../space/space';
import type { OutlierInput } from '../method';
import { CellJudge, type Standards } from './cell-judge';
import { type CellCoding, encodeCells } from './cells';
import { Company } from './company';
import { coreCompanySize, findCore } from './core-rows';
import type { Expectations } from './expectations';
import { lineUpForMany, type References, searchBlockSize } from './references';

/** Four ways for a row to be odd, one value a row each. */
export interface Parts {
  /** The mean distance to its nearest rows in the table's core, and among all the references. */
  fromCore: Floats;
  fromCompany: Floats;
  /** Its oddest cell, in that column's usual misses; and the same, relative to how loose its company is. */
  oddestCell: Floats;
  oddestCellLocally: Floats;
  /** See `Core`. */
  graininess: number;
}

interface Work extends Omit<Parts, 'graininess'> {
  standards: Standards;
  /** The core first. */
  references: References;
  coreSize: number;
  /** Each reference's distance from its own company, with a little added so that none is 0; 1 on average. */
  spreads: Floats;
  /** The rows of the space to measure: the references themselves, unless there is a `coding` to read others by. */
  rows: Ints;
  coding?: CellCoding;
  /** All the rows under the user's distance, if there is one. */
  chosen?: Points;
}

export function partsOf(
  { space, isDistanceChosen, seed, cached }: OutlierInput,
  model: Expectations,
  compute: Compute,
): Parts {
  return cached(['parts', seed], () => measureParts(model, isDistanceChosen ? space : undefined, compute));
}

/** One pass of distances from every row to the references serves all four. */
function measureParts(model: Expectations, chosen: Space | undefined, compute: Compute): Parts {
  const { standards, coding } = model;
  const rowCount = coding.rows.length;
  const [fromCore, fromCompany, oddestCell, oddestCellLocally] = [0, 1, 2, 3].map(() =>
    compute.floats(rowCount),
  );
  const parts = { fromCore, fromCompany, oddestCell, oddestCellLocally };
  return compute.scratch(() => {
    const sample = chosen
      ? {
          points: selectPoints(chosen.points, model.references, compute),
          ruler: chosen.ruler,
          isCells: false,
        }
      : standards.sample;
    // A reference is measured three times, and any other row once.
    const step = model.references.length / (rowCount + 2 * model.references.length);
    const { order, coreSize, graininess, spreads } = compute.phase(0, 2 * step, () =>
      findCore(sample, standards.companySize, compute),
    );
    const references = lineUpForMany(sample, order, compute);
    const shared = { ...parts, standards, references, coreSize, spreads: compute.floats(relative(spreads)) };
    const measure = (rows: Int32Array, source?: Pick<Work, 'coding' | 'chosen'>): unknown =>
      compute.parallel(
        measureRows,
        { ...shared, ...source, rows: compute.ints(rows) },
        rows.length,
        searchBlockSize(references),
      );

    compute.phase(2 * step, 3 * step, () => measure(model.references));
    const isReference = new Uint8Array(rowCount);
    for (const row of model.references) isReference[row] = 1;
    const others = indicesWhere(rowCount, (row) => !isReference[row]);
    compute.phase(3 * step, 1, () => measure(others, { coding, chosen: chosen?.points }));
    return { ...parts, graininess };
  });
}

function relative(spreads: Float64Array): Float64Array {
  const leeway = 0.2 * mean(spreads) || 1;
  const usual = mean(spreads) + leeway;
  return spreads.map((spread) => (spread + leeway) / usual);
}

const measureRows = defineTask('outliers.parts', (work: Work, block, compute) => {
  const { standards, references, coreSize, spreads, coding, chosen } = work;
  const { companySize } = standards;
  const rows = work.rows.subarray(block.start, block.end);
  const own = (points: Points): Points => slicePoints(points, block.start, block.end);
  const cells = coding ? encodeCells(coding, rows, compute).points : own(standards.sample.points);
  const points = !coding ? own(references.points) : chosen ? selectPoints(chosen, rows, compute) : cells;

  const coreCount = coreCompanySize(coreSize);
  const company = new Company(references, Math.max(companySize, coreCount), compute);
  const { members, size } = company;
  const judge = new CellJudge(standards, company, compute);
  const [fromCore, fromCompany] = [0, 1].map(() => compute.floats(company.mostRows));
  for (const [start, end] of company.strips({ start: 0, end: rows.length })) {
    company.measure(slicePoints(points, start, end), coding ? undefined : block.start + start);
    company.admit(0, coreSize);
    company.meanDistances(coreCount, fromCore);
    company.admit(coreSize);
    company.meanDistances(Math.ceil(companySize / 2), fromCompany);
    judge.judge(slicePoints(cells, start, end));

    for (let i = 0; i < end - start; i++) {
      let spread = 0;
      for (let rank = 0; rank < companySize; rank++) spread += spreads[members[i * size + rank]];
      const row = rows[start + i];
      work.fromCore[row] = fromCore[i];
      work.fromCompany[row] = fromCompany[i];
      work.oddestCell[row] = judge.oddest[i];
      work.oddestCellLocally[row] = (judge.oddest[i] * companySize) / spread;
    }
  }
});
