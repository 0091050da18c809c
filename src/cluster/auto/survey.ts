import type { Compute } from '../../compute/compute';
import { sampleIndices, seededRandom } from '../../core/random';
import { groupCount } from '../../core/statistics';
import { separatedShare } from '../../evaluate/separation';
import { type Points, selectPoints } from '../../space/points';
import { SAMPLE_ROWS } from '../choose-k';
import type { ClusteringInput, Structure } from '../method';
import { canShowGaps, hasFewColumns, type Ranked, rankPartitions, smallestGroup } from './compact';
import { chooseFrame, type Frame, inFrame, narrowerFrames } from './frame';
import { isTighterThanOneCloud } from './one-cloud';
import { findRespondents } from './respondents';
import { findValleys, type Valleys } from './valleys';
import { blurred, type Sample } from './ties';

export const FAMILIES = ['valleys', 'compact'] as const;
export type Family = (typeof FAMILIES)[number];

/** A sample of the rows, as Auto looks at it. */
export interface Framed {
  /** Rows of the space: those to be clustered, and those of them in `sample`. */
  respondents: Int32Array;
  sampled: Int32Array;
  frame: Frame;
  sample: Sample;
}

/** What the sample says about groups. */
export interface Survey extends Framed, Evidence, Decision {}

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

/** Too few rows can't convince a test, but a silhouette like this leaves no doubt. */
export const OBVIOUS = 0.8;

export function surveyGroups(input: ClusteringInput, compute: Compute): Survey {
  return input.cached(['survey', input.seed], () => bestLook(usualLook(input, compute), input.seed, compute));
}

/** The survey's frame, without weighing the evidence where that could not change it. */
export function surveyFrame(input: ClusteringInput, compute: Compute): Framed {
  return input.cached(['frame', input.seed], () => {
    const look = usualLook(input, compute);
    const { frame } = look.usual;
    const isSettled =
      !frame.components && narrowerFrames(look.everything, frame, 'none', compute).length === 0;
    return isSettled ? look.usual : bestLook(look, input.seed, compute);
  });
}

interface Look {
  everything: Sample;
  usual: Framed;
  through: (frame: Frame) => Framed;
}

function usualLook({ space, features, seed }: ClusteringInput, compute: Compute): Look {
  const random = seededRandom(seed);
  const respondents = findRespondents(features);
  const sampled = sampleIndices(random, respondents.length, SAMPLE_ROWS).map((i) => respondents[i]);
  const whole =
    sampled.length < space.rowCount ? selectPoints(space.coordinates, sampled, compute) : space.coordinates;
  const withBlur = (exact: Points): Sample => ({ exact, smooth: blurred(exact, random, compute) });
  const through = (frame: Frame): Framed => ({
    respondents,
    sampled,
    frame,
    sample: withBlur(inFrame(whole, frame, compute)),
  });
  return compute.phase(0, 0.1, () => {
    const everything = withBlur(whole);
    return { everything, usual: through(chooseFrame(everything, compute)), through };
  });
}

function bestLook(look: Look, seed: number, compute: Compute): Survey {
  const usual = compute.phase(0.1, 0.8, () => weigh(look.usual, seed, compute));
  for (const [i, frame] of narrowerFrames(look.everything, usual.frame, usual.structure, compute).entries()) {
    const closer = compute.phase(0.8 + 0.1 * i, 0.9 + 0.1 * i, () =>
      weigh(look.through(frame), seed, compute),
    );
    if (showsMore(closer, usual)) return closer;
  }
  return usual;
}

/** Noise can hide all the groups, blur their borders, or merge two of them. */
function showsMore(closer: Survey, usual: Survey): boolean {
  if (!usual.winner) return closer.winner !== undefined;
  const countIn = ({ winner, valleys, compact }: Survey): number =>
    winner === 'valleys' ? groupCount(valleys.labels) : compact[0].means.count;
  return closer.structure === 'clear' && (usual.structure === 'weak' || countIn(closer) > countIn(usual));
}

function weigh(framed: Framed, seed: number, compute: Compute): Survey {
  const { sample, frame } = framed;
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
  return { ...framed, ...evidence, ...decision };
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
  if (!valleys.isSure && !isObvious && !(best && isTighterThanOneCloud(sample, k, seed, compute)))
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
