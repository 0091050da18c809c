import type { Compute } from '../compute/compute';
import { largest } from '../core/arrays';
import type { Axis } from '../space/axes';
import { type Contrast, contrastOf, groupEffects } from './contrasts';
import { binColumn, coarsened, type GroupSample } from './group-sample';
import type { Candidate } from './rules';

/** The columns that set each group apart from the sample's other rows, the strongest first. */
export interface ColumnRanking {
  /** Those that a rule may use. */
  candidates(group: number): Candidate[];
  /** Those worth showing. */
  distinguishing(group: number): Contrast[];
}

const CANDIDATE_COLUMNS = 30;
const COARSE_BINS = 48;
const MOST_DISTINGUISHING = 6;
/** Cohen calls this a small effect. */
const LEAST_EFFECT = 0.2;

export function rankColumns(axes: Axis[], sample: GroupSample, compute: Compute): ColumnRanking {
  const effects = axes.map((axis) => (compute.checkpoint(), groupEffects(axis, sample)));
  const binned = new Map<number, Candidate>();
  const candidateAt = (i: number): Candidate => {
    const known = binned.get(i);
    if (known) return known;
    compute.checkpoint();
    const fine = binColumn(axes[i].column, sample);
    binned.set(i, { fine, coarse: coarsened(fine, COARSE_BINS) });
    return candidateAt(i);
  };
  const strongest = (group: number, count: number): number[] => {
    const strengths = effects.map((byGroup) => Math.abs(byGroup[group]));
    return largest(strengths, count);
  };
  return {
    candidates: (group) => strongest(group, CANDIDATE_COLUMNS).map(candidateAt),
    distinguishing: (group) =>
      strongest(group, MOST_DISTINGUISHING)
        .filter((i) => Math.abs(effects[i][group]) >= LEAST_EFFECT)
        .map((i) => contrastOf(candidateAt(i).fine, effects[i][group], sample, group)),
  };
}
