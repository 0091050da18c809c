import type { Compute } from '../../compute/compute';
import { sampleIndices, seededRandom } from '../../core/random';
import { extent } from '../../core/statistics';
import { separatedShare } from '../../evaluate/separation';
import { type Points, selectPoints } from '../../space/points';
import { SAMPLE_ROWS } from '../choose-k';
import type { ClusteringInput, Structure } from '../method';
import { canShowGaps, hasFewColumns, type Ranked, rankPartitions, smallestGroup } from './compact';
import { chooseFrame, type Frame, inFrame, narrowerFrames } from './frame';
import { tightnessOverOneCloud } from './one-cloud';
import { findRespondents } from './respondents';
import { findValleys, type Valleys } from './valleys';
import { blurred, type Sample } from './ties';

export const FAMILIES = ['valleys', 'compact'] as const;
export type Family = (typeof FAMILIES)[number];

/** What a sample of the rows says about groups. */
export interface Survey extends Evidence, Decision {
  /** Rows of the space: those to be clustered, and those of them in `sample`. */
  respondents: Int32Array;
  sampled: Int32Array;
  frame: Frame;
}

interface Evidence {
  sample: Sample;
  valleys: Valleys;
  /** Compact partitions, the best first. */
  compact: Ranked[];
}

interface Decision {
  winner?: Family;
  structure: Structure;
}

/** Standard deviations by which overlapping groups must be tighter than cuts through one cloud. */
const CONVINCING = 4;
/** Too few rows can't convince a test, but a silhouette like this leaves no doubt. */
export const OBVIOUS = 0.8;

export function surveyGroups({ space, features, seed, cached }: ClusteringInput, compute: Compute): Survey {
  return cached(['survey', seed], () => {
    const random = seededRandom(seed);
    const respondents = findRespondents(features);
    const sampled = sampleIndices(random, respondents.length, SAMPLE_ROWS).map((i) => respondents[i]);
    const whole = selectPoints(space.coordinates, sampled, compute);
    const withBlur = (exact: Points): Sample => ({ exact, smooth: blurred(exact, random, compute) });
    const lookThrough = (frame: Frame): Survey => {
      const sample = withBlur(inFrame(whole, frame, compute));
      return { respondents, sampled, frame, ...weigh(sample, frame, seed, compute) };
    };

    const everything = withBlur(whole);
    const usual = compute.phase(0, 0.8, () => lookThrough(chooseFrame(everything, compute)));
    const narrower = narrowerFrames(everything, usual.frame, usual.winner !== undefined, compute);
    for (const [i, frame] of narrower.entries()) {
      const closer = compute.phase(0.8 + 0.1 * i, 0.9 + 0.1 * i, () => lookThrough(frame));
      if (showsMore(closer, usual)) return closer;
    }
    return usual;
  });
}

/** Noise can hide all the groups, blur their borders, or merge two of them. */
function showsMore(closer: Survey, usual: Survey): boolean {
  if (!usual.winner) return closer.winner !== undefined;
  const countIn = ({ winner, valleys, compact }: Survey): number =>
    winner === 'valleys' ? groupCount(valleys.labels) : compact[0].means.count;
  return closer.structure === 'clear' && (usual.structure === 'weak' || countIn(closer) > countIn(usual));
}

function weigh(sample: Sample, frame: Frame, seed: number, compute: Compute): Evidence & Decision {
  const valleys = compute.phase(0, 0.1, () =>
    findValleys(sample, smallestGroup(sample.exact), undefined, compute),
  );
  const compact = compute.phase(0.1, 0.7, () =>
    rankPartitions(sample, groupCount(valleys.labels), seed, compute),
  );
  const evidence = { sample, valleys, compact };
  const decision = compute.phase(0.7, 1, (): Decision =>
    frame.isPatternless ? { structure: 'none' } : decide(evidence, seed, compute),
  );
  return { ...evidence, ...decision };
}

export function groupCount(labels: Int32Array): number {
  return extent(labels)[1] + 1;
}

/** Nearly every group has thin ground around it. Any split on a category has, so there they must be tight too. */
export function isSeparated(
  sample: Points,
  labels: Int32Array,
  silhouette: number,
  compute: Compute,
): boolean {
  return (
    (sample.categories.length === 0 || silhouette >= 0.25) && separatedShare(sample, labels, compute) >= 0.8
  );
}

/** There are groups if a valley is deep, or a compact partition stands out. Valleys win unless it is as fine and credible. */
function decide({ sample, valleys, compact }: Evidence, seed: number, compute: Compute): Decision {
  const best = compact.at(0);
  const k = best?.means.count ?? 1;
  const separated = best !== undefined && isSeparated(sample.smooth, best.labels, best.silhouette, compute);
  const isObvious = separated && (best.silhouette >= OBVIOUS || canShowGaps(sample.exact, k, 100));
  if (
    !valleys.isSure &&
    !isObvious &&
    !(best && tightnessOverOneCloud(sample, k, seed, compute) >= CONVINCING)
  )
    return { structure: 'none' };

  const valleyCount = groupCount(valleys.labels);
  // In few columns, k-means can also chop a thin shape into beads that merely look separate.
  const isCredible =
    valleyCount === 1 ||
    (k >= valleyCount && (!hasFewColumns(sample.exact) || (separated && canShowGaps(sample.exact, k, 20))));
  return isCredible
    ? { winner: 'compact', structure: separated ? 'clear' : 'weak' }
    : { winner: 'valleys', structure: 'clear' };
}
