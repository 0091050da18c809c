import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { indices } from '../../core/arrays';
import { quantile } from '../../core/statistics';
import { slicePoints } from '../../space/points';
import { Company } from './company';
import { lineUpForMany, type References, type Sample, searchBlockSize } from './references';

const CORE_SHARE = 0.6;
/** Among this many rows, the nearest ten are about the nearest hundredth. */
const JUDGES_OF_GRAIN = 1000;

export interface Core {
  /** The sample's rows, the core first. */
  order: Int32Array;
  coreSize: number;
  /** Near 1 where a row's nearest few are about as far as its nearest tenth, and small where the rows form fine shapes. */
  graininess: number;
  /** Each row's mean distance to its company. */
  spreads: Float64Array;
}

/** How many of the core's rows a row is measured against. */
export function coreCompanySize(coreSize: number): number {
  return Math.min(coreSize - 1, Math.max(3, Math.min(12, coreSize >> 2), Math.round(coreSize / 60)));
}

/**
 * The core is the three fifths of a sample that are least remote from the rest of the core. Measured against it,
 * outliers that come in a crowd can't vouch for each other.
 */
export function findCore(sample: Sample, companySize: number, compute: Compute): Core {
  const { rowCount } = sample.points;
  const coreSize = Math.max(2, Math.ceil(CORE_SHARE * rowCount));
  const remoteness = (judges: Int32Array, questions: Question[]): Float64Array[] =>
    compute.scratch(() => {
      const references = lineUpForMany(sample, judges, compute);
      const answers = questions.map(() => compute.floats(rowCount));
      compute.parallel(
        answerQuestions,
        { references, questions, answers },
        rowCount,
        searchBlockSize(references),
      );
      return answers.map((answer) => answer.slice());
    });
  const byRemoteness = (values: Float64Array): Int32Array =>
    indices(rowCount).sort((a, b) => values[a] - values[b] || a - b);

  const fewest = Math.min(rowCount - 1, 10);
  const [close, broad, spreads] = remoteness(indices(rowCount), [
    { nearest: fewest, among: Math.min(rowCount, JUDGES_OF_GRAIN) },
    { nearest: Math.max(fewest, Math.floor(rowCount / 10)), among: rowCount },
    { nearest: companySize, among: rowCount },
  ]);
  const graininess = quantile(close, 0.5) / quantile(broad, 0.5) || 1;
  const [fromCore] = remoteness(byRemoteness(broad).subarray(0, coreSize).sort(), [
    { nearest: coreCompanySize(coreSize), among: coreSize },
  ]);
  const order = byRemoteness(fromCore);
  // Within each part the order goes back to the random one.
  order.subarray(0, coreSize).sort();
  order.subarray(coreSize).sort();
  return { order, coreSize, graininess, spreads };
}

/** Asks for each row's mean distance to its `nearest` few `among` the first so many references. */
interface Question {
  nearest: number;
  among: number;
}

interface Work {
  references: References;
  /** By rising `among`. */
  questions: Question[];
  answers: Floats[];
}

const answerQuestions = defineTask(
  'core.remoteness',
  ({ references, questions, answers }: Work, block, compute) => {
    const company = new Company(references, Math.max(...questions.map(({ nearest }) => nearest)), compute);
    for (const [start, end] of company.strips(block)) {
      company.measure(slicePoints(references.points, start, end), start);
      questions.forEach(({ nearest, among }, i) => {
        company.admit(i > 0 ? questions[i - 1].among : 0, among);
        company.meanDistances(nearest, answers[i].subarray(start));
      });
    }
  },
);
