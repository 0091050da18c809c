import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import type { Points } from '../../space/points';
import type { Company } from './company';
import type { MissModel } from './misses';
import type { Sample } from './references';
import { type CategoryModel, surpriseAt } from './surprise';

/** Puts a category seen once in 500 rows on a level with a number that is 10 deviations off. */
const NATS_PER_STEP = 1.6;

/** What cells are judged by. */
export interface Standards {
  sample: Sample;
  /** How many of the sample make a row's company. */
  companySize: number;
  misses: MissModel;
  /** By slot. */
  categories: Map<number, CategoryModel>;
}

/** Judges the cells of a company's strip of rows. The results are laid out as the cells are. */
export class CellJudge {
  /** In usual misses: about 1 for an ordinary cell, and 0 for a missing one. */
  readonly oddness: Floats;
  /** Each row's largest. */
  readonly oddest: Floats;
  /** For numbers, what the rest of the row suggests, and by how much that usually misses around there. */
  readonly expected: Floats;
  readonly usualMisses: Floats;
  private readonly misses: Floats;
  private readonly rests: Floats;

  constructor(
    private readonly standards: Standards,
    private readonly company: Company,
    private readonly compute: Compute,
  ) {
    const allocate = (): Floats => compute.floats(company.mostRows * standards.sample.points.stride);
    [this.oddness, this.expected, this.usualMisses, this.misses] = Array.from({ length: 4 }, allocate);
    this.rests = standards.misses.unexplained ? allocate() : this.misses;
    this.oddest = compute.floats(company.mostRows);
  }

  judge({ values, rowCount, stride }: Points): void {
    const { standards, company, oddness, oddest, expected, usualMisses, misses, rests } = this;
    const { kernels } = this.compute;
    const { norms, unexplained } = standards.misses;
    const { sample, companySize } = standards;
    kernels.measureMisses(
      values,
      rowCount,
      stride,
      sample.points.values,
      company.members,
      company.size,
      companySize,
      expected,
      usualMisses,
      misses,
    );
    if (unexplained) kernels.dotProducts(misses, rowCount, unexplained.values, stride, stride, rests);
    kernels.judgeNumbers(
      values,
      rowCount,
      stride,
      norms,
      expected,
      usualMisses,
      misses,
      rests,
      oddness,
      oddest,
    );

    for (const [slot, category] of standards.categories) {
      for (let row = 0; row < rowCount; row++) {
        const odd = (surpriseAt(category, values, row * stride).surprise / NATS_PER_STEP) ** 2;
        oddness[row * stride + slot] = odd;
        oddest[row] = Math.max(oddest[row], odd);
      }
    }
  }
}
