// From rows to clusters by a mixture: the number of components by BIC, and the likeliest of several starts.
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { countKeys, roundUpToEven } from '../../core/arrays';
import { sampleIndices, seededRandom, taskSeed } from '../../core/random';
import { copyOf, type Footprint } from '../../space/footprint';
import { distinctPoints } from '../../space/duplicates';
import { type Points, selectPoints } from '../../space/points';
import { describeSlots, selectSlots, slotValues } from '../../space/slots';
import { SAMPLE_ROWS } from '../choose-k';
import {
  type Clustering,
  type ClusteringInput,
  clusterCountParameter,
  possibleClusterCount,
} from '../method';
import { competingRows, fitKMeans } from '../partition/kmeans';
import { slotsCopyOf } from '../partition/prototype-points';
import { type Covariance, layOutTerms } from './gaussian';
import { fitMixture, type FittedMixture, type MixtureOptions } from './mixture';
import { rowsPerStep } from './mixture-step';

type Fitting = Pick<MixtureOptions, 'covariance' | 'maxPasses' | 'tolerance'>;

/** What sets one mixture method apart from another. */
export interface MixtureKind extends Fitting {
  /** What every component adds to its variance in a column with these values. */
  addedVariance: (column: Float64Array) => number;
}

export interface MixtureSearch {
  points: Points;
  kind: MixtureKind;
  seed: number;
}

export const componentCountParameter = {
  ...clusterCountParameter,
  summary: t('How many clusters to make. By default, the number with the best BIC.'),
} as const;

const TRIED_PAST_BEST = 3;
const MOST_COMPONENTS = 40;

export function clusterByMixture(
  { space, seed }: ClusteringInput,
  kind: MixtureKind,
  { k: asked, restarts }: { k?: number; restarts: number },
  compute: Compute,
): Clustering {
  const slots = describeSlots(space.coordinates);
  const points = slots.length > 0 ? selectSlots(space.coordinates, slots, compute) : space.coordinates;
  const search = { points, kind, seed };
  const wanted = asked ?? compute.phase(0, 0.6, () => countByBic(search, compute));
  const { k, notices } = possibleClusterCount(space, wanted, compute);
  const { labels } = compute.phase(asked ? 0 : 0.6, 1, () => likeliestMixture(search, k, restarts, compute));
  if (!countKeys(labels, k).includes(0)) return { labels, chosen: { k }, notices };
  const message = t(
    'The mixture left a component empty, so the k-means clusters that it starts from are shown.',
  );
  return {
    labels: fitKMeans(points, k, restarts, seed, compute).labels,
    chosen: { k },
    notices: [...notices, { code: 'empty-component', message }],
  };
}

/** The likeliest of several starts from k-means. */
export function likeliestMixture(
  { points, kind, seed }: MixtureSearch,
  k: number,
  restarts: number,
  compute: Compute,
): FittedMixture {
  return compute.scratch(() => {
    const { covariance, maxPasses, tolerance } = kind;
    const fitting = { covariance, maxPasses, tolerance };
    const sample = sampleOf(points, competingRows(k), seed, compute);
    const added = addedVariances(sample, kind);
    const best = compute
      .phase(0, 0.5, () =>
        compute.parallel(runStart, { points: sample, k, seed, fitting, added }, restarts, 1),
      )
      .reduce((likeliest, next) => (next.logLikelihood > likeliest.logLikelihood ? next : likeliest));
    if (sample === points) return best;
    const settling = {
      ...fitting,
      addedVariance: (slot: number) => added[slot],
      maxPasses: 100,
      tolerance: 1e-3,
    };
    return compute.phase(0.5, 1, () => fitMixture(points, best.model, settling, compute));
  });
}

export function addedVariances(points: Points, { addedVariance }: MixtureKind): number[] {
  return points.numberNames.map((_, slot) => addedVariance(slotValues(points, slot)));
}

interface Start {
  points: Points;
  k: number;
  seed: number;
  fitting: Fitting;
  added: number[];
}

const runStart = defineTask(
  'mixture.start',
  ({ points, k, seed, fitting, added }: Start, { index }, compute) => {
    const { labels } = fitKMeans(points, k, 1, taskSeed(seed, index), compute);
    return fitMixture(points, labels, { ...fitting, addedVariance: (slot) => added[slot] }, compute);
  },
);

function countByBic(search: MixtureSearch, compute: Compute): number {
  return compute.scratch(() => {
    const points = sampleOf(search.points, SAMPLE_ROWS, search.seed, compute);
    // A component needs rows to spare, or its likelihood is unbounded.
    const most = Math.min(
      points.rowCount / 5,
      distinctPoints(points, compute, MOST_COMPONENTS).firstRows.length,
    );
    let best = { k: 1, bic: Infinity };
    for (let k = 1; k <= Math.min(most, best.k + TRIED_PAST_BEST); k++) {
      const { bic } = compute.phase(1 - 0.85 ** (k - 1), 1 - 0.85 ** k, () =>
        likeliestMixture({ ...search, points }, k, 2, compute),
      );
      if (bic < best.bic) best = { k, bic };
    }
    return best.k;
  });
}

function sampleOf(points: Points, size: number, seed: number, compute: Compute): Points {
  return points.rowCount <= size
    ? points
    : selectPoints(points, sampleIndices(seededRandom(seed), points.rowCount, size), compute);
}

/** A start holds each row's share in each component, and a pass has every block's sums for each component. */
export function mixtureFootprint(points: Points, covariance: Covariance, k = 1): Footprint {
  const { rowCount, stride } = points;
  if (k > rowCount) return [];
  const competing = Math.min(rowCount, competingRows(k));
  const numbers = describeSlots(points).filter(({ levels }) => !levels).length;
  const terms = layOutTerms(numbers, roundUpToEven(numbers), covariance).count;
  return [
    slotsCopyOf(points),
    copyOf(points, competing < rowCount ? competing : 0),
    { count: competing, shared: 8 * k },
    { count: rowCount, shared: 4, plain: 4 },
    { count: Math.ceil(rowCount / rowsPerStep(k, terms, stride)), plain: 8 * k * terms },
  ];
}
