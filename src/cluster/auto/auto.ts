import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { countKeys } from '../../core/arrays';
import { groupCount } from '../../core/statistics';
import { copyOf } from '../../space/footprint';
import type { Points } from '../../space/points';
import { euclideanSpace, type Space, subspace } from '../../space/space';
import { SAMPLE_ROWS } from '../choose-k';
import {
  clusterCountParameter,
  type Clustering,
  type ClusteringInput,
  defineClustering,
  possibleClusterCount,
  usualFootprint,
  type Verdict,
} from '../method';
import { type FittedMixture, likeliestComponents } from '../model/mixture';
import { labelByNearest } from '../nearest-labels';
import { fitKMeans, kMeansFootprint } from '../partition/kmeans';
import { lloyd, type Partition } from '../partition/lloyd';
import { hasFewColumns, isMostlyCategories, refine, refineAsClasses, smallestGroup } from './compact';
import { inFrame } from './frame';
import { FAMILIES, type Family, type Framed, type Survey, surveyFrame, surveyGroups } from './survey';
import { findValleys } from './valleys';
import { surveyNotices, verdictOf } from './verdict';

export const autoClustering = defineClustering({
  id: 'auto',
  title: t('Auto'),
  family: t('Auto'),
  summary: t(
    'Looks for groups of any shape and for round ones, chooses by the evidence, and says so if there are none.',
  ),
  source: 'Kindred',
  needs: 'coordinates',
  cost: { time: 'n d k', memory: 'n d' },
  parameters: {
    k: {
      ...clusterCountParameter,
      summary: t('How many clusters to make. By default, as many as the evidence supports.'),
    },
    family: {
      type: 'choice',
      title: t('Kind of group'),
      summary: t(
        'Groups parted by valleys of density, or compact ones round a centre. By default, the better supported.',
      ),
      choices: FAMILIES,
    },
  },
  footprint({ space }, { k = 1 }) {
    if (k > MOST_ON_A_SAMPLE) return [copyOf(space.points), ...kMeansFootprint(space.coordinates, k)];
    return [
      ...usualFootprint(space),
      copyOf(space.coordinates, space.rowCount > SAMPLE_ROWS ? SAMPLE_ROWS : 0),
    ];
  },
  run(input, { k, family }, compute) {
    const { rowCount } = input.space;
    const { survey, found, verdict } = decide(input, k, family, compute);
    const labels = new Int32Array(rowCount).fill(-1);
    for (const row of survey.respondents) labels[row] = found.labels[row];
    const count = countKeys(labels, groupCount(labels)).filter((size) => size > 0).length;
    return {
      labels,
      chosen: { ...found.chosen, k: count },
      noiseName: t('Non-response'),
      verdict,
      notices: [...(found.notices ?? []), ...surveyNotices(survey, rowCount)],
    };
  },
});

const RESTARTS = 10;
const MOST_ON_A_SAMPLE = 50;

/** Settles whatever the user left open. */
function decide(
  input: ClusteringInput,
  k: number | undefined,
  family: Family | undefined,
  compute: Compute,
): { survey: Framed; found: Clustering; verdict?: Verdict } {
  if (k && family) {
    const survey = compute.phase(0, 0.8, () => surveyFrame(input, compute));
    return { survey, found: compute.phase(0.8, 1, () => withCount(input, survey, k, family, compute)) };
  }
  const survey = compute.phase(0, 0.8, () => surveyGroups(input, compute));
  return compute.phase(0.8, 1, () => {
    if (k) return { survey, found: withCount(input, survey, k, likelierFamily(survey), compute) };
    const found = withFamily(input, survey, family ?? survey.winner, compute);
    return { survey, found, verdict: family ? undefined : verdictOf(survey) };
  });
}

function likelierFamily({ winner, sample, valleys }: Survey): Family {
  const hasValleys = winner === 'valleys' || (hasFewColumns(sample.exact) && groupCount(valleys.labels) > 1);
  return hasValleys ? 'valleys' : 'compact';
}

function withFamily(
  { space }: ClusteringInput,
  survey: Survey,
  family: Family | undefined,
  compute: Compute,
): Clustering {
  const best = survey.compact.at(0);
  const points = (): Points => allInFrame(space, survey, compute);
  if (family === 'valleys' && groupCount(survey.valleys.labels) > 1)
    return byValleys(points(), survey, survey.valleys.labels, compute);
  if (family === 'compact' && best) {
    const { exact } = survey.sample;
    // Latent classes measure better than k-means among categories only when the count is known.
    const mixture = isMostlyCategories(exact) ? undefined : refine(exact, best, compute);
    return byCenters(points(), best, mixture, compute);
  }
  return { labels: new Int32Array(space.rowCount) };
}

function withCount(
  { space, seed }: ClusteringInput,
  survey: Framed,
  k: number,
  family: Family,
  compute: Compute,
): Clustering {
  const { respondents } = survey;
  const sample = survey.sample.exact;
  const points = allInFrame(space, survey, compute);
  if (family === 'valleys') {
    const valleys = findValleys(survey.sample, smallestGroup(sample), k, compute).labels;
    if (groupCount(valleys) > 1) return byValleys(points, survey, valleys, compute);
  }
  if (
    k <= Math.min(sample.rowCount, MOST_ON_A_SAMPLE) &&
    possibleClusterCount(euclideanSpace(sample, compute), k, compute).k === k
  ) {
    const partition = fitKMeans(sample, k, RESTARTS, seed, compute);
    const mixture = (isMostlyCategories(sample) ? refineAsClasses : refine)(sample, partition, compute);
    return byCenters(points, partition, mixture, compute);
  }

  // The sample can't carry so many clusters, so they are cut from all the rows and columns.
  const whole = subspace(space, respondents, compute);
  const { k: possible, notices } = possibleClusterCount(whole, k, compute);
  const labels = new Int32Array(space.rowCount);
  fitKMeans(whole.coordinates, possible, RESTARTS, seed, compute).labels.forEach(
    (label, i) => (labels[respondents[i]] = label),
  );
  return { labels, chosen: { family: 'compact' }, notices };
}

function allInFrame(space: Space, { sample, sampled, frame }: Framed, compute: Compute): Points {
  return sampled.length < space.rowCount ? inFrame(space.coordinates, frame, compute) : sample.exact;
}

function byValleys(points: Points, { sampled }: Framed, valleys: Int32Array, compute: Compute): Clustering {
  return {
    labels: labelByNearest(euclideanSpace(points, compute), sampled, valleys, compute),
    chosen: { family: 'valleys' },
  };
}

function byCenters(
  points: Points,
  partition: Partition,
  mixture: FittedMixture | undefined,
  compute: Compute,
): Clustering {
  // A mixture may let a group die out, and then k-means' borders stand.
  const labels =
    mixture && !countKeys(mixture.labels, partition.means.count).includes(0)
      ? likeliestComponents(points, mixture.model, compute)
      : lloyd(points, partition.means, { maxPasses: 1, tolerance: 0 }, compute).labels;
  return { labels, chosen: { family: 'compact' } };
}
