import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { quantile } from '../../core/statistics';
import type { Points } from '../../space/points';
import { tailThreshold } from '../threshold';
import type { Company } from './company';
import type { Expectations } from './expectations';
import type { Tails } from './misses';
import { surpriseAt } from './surprise';

/** Puts a category seen once in 500 rows on a level with a number that is 10 deviations off. */
const NATS_PER_STEP = 1.6;
/** A normal variable's mean size, in standard deviations. */
const MEAN_SIZE = 0.8;

/** A cell this odd is enough to flag its row. */
const WILD = 7.5;
/** So many usual misses into a normal column's tail is 4.7 standard deviations from its middle. */
const FAR_OUT = 3.8;
/** In Gaussian columns, the 95th percentile of the rows' oddest cells over the 75th is about this. */
const LIGHT_TAIL = 1.4;
const MOST_ALLOWANCE = 2;

/** Judges the cells of one row after another, each slot's results in the same place. */
export class CellJudge {
  /** In usual misses: about 1 for an ordinary cell, and 0 for a missing one. */
  readonly oddness: Float64Array;
  /** For numbers, what the rest of the row suggests, and by how much that usually misses around there. */
  readonly expected: Floats;
  readonly usualMisses: Floats;
  private readonly misses: Floats;
  private readonly rests: Floats;

  /** `referenceCells` are in the order that companies number them. */
  constructor(
    private readonly model: Expectations,
    private readonly referenceCells: Points,
    private readonly compute: Compute,
  ) {
    const { stride } = referenceCells;
    [this.oddness, this.expected, this.usualMisses] = [0, 1, 2].map(() => compute.floats(stride));
    this.misses = compute.floats(stride);
    this.rests = model.misses.unexplained ? compute.floats(stride) : this.misses;
  }

  judge(row: number, company: Company): this {
    const { model, oddness, expected, usualMisses, misses, rests } = this;
    const { values, stride } = model.cells.space.points;
    const { tails, usual, unexplained, usualUnexplained } = model.misses;
    company.summarize(this.referenceCells, model.companySize, expected, usualMisses);
    for (let slot = 0; slot < stride; slot++)
      misses[slot] = values[row * stride + slot] - expected[slot] || 0;
    if (unexplained) this.compute.kernels.dotProducts(unexplained.values, stride, misses, 1, stride, rests);

    for (let slot = 0; slot < stride; slot++) {
      const category = model.categories[slot];
      const isKnown = !Number.isNaN(values[row * stride + slot] + expected[slot]);
      expected[slot] += misses[slot] - rests[slot];
      // Where the company itself disagrees, as in a column's tail, less can be expected of a row.
      usualMisses[slot] =
        usualUnexplained[slot] *
        Math.min(MOST_ALLOWANCE, Math.max(1, (MEAN_SIZE * usualMisses[slot]) / usual[slot]));
      if (category)
        oddness[slot] = (surpriseAt(category, values, row * stride).surprise / NATS_PER_STEP) ** 2;
      else
        oddness[slot] = isKnown
          ? Math.max(
              Math.abs(rests[slot]) / usualMisses[slot],
              inTail(tails[slot], values[row * stride + slot]),
            )
          : 0;
    }
    return this;
  }
}

/** A value far out in its whole column is wild. Faults that are alike can't vouch for each other here. */
function inTail(tails: Tails | undefined, value: number): number {
  if (!tails) return 0;
  const beyond = Math.max((tails.low - value) / tails.lowStep, (value - tails.high) / tails.highStep);
  return beyond > FAR_OUT ? WILD + beyond - FAR_OUT : 0;
}

/** Given each row's oddest cell, how odd a wild one is in this table. Where large misses are common, it must be larger still. */
export function wildBar(oddestCell: Float64Array): number {
  const tail = quantile(oddestCell, 0.95) / quantile(oddestCell, 0.75) || 1;
  return Math.max(WILD, tailThreshold(oddestCell) * Math.max(1, tail / LIGHT_TAIL));
}
