import { t } from '@vscode/l10n';
import { chooseClusterCount } from '../../cluster/choose-k';
import {
  type Clustering,
  clusterCountParameter,
  type ClusteringInput,
  defineClustering,
  possibleClusterCount,
  restartsParameter,
  tooManyRows,
} from '../../cluster/method';
import { spreadOutRows } from '../../cluster/partition/seeding';
import type { Compute } from '../../compute/compute';
import { Measure } from '../../compute/kernels/layout';
import { defineTask } from '../../compute/task';
import type { Notice } from '../../core/notice';
import { seededRandom, taskSeed } from '../../core/random';
import { copyOf, denseCopyOf, type Footprint, type Holding } from '../../space/footprint';
import { fitAxes } from '../../space/axes';
import { indicatorNames, withIndicators } from '../../space/points';
import { euclideanSpace, type Space } from '../../space/space';
import { precomputed } from '../../space/stored';
import { distinctGroups, type Group, groupsOf } from '../groups';
import { hybrid } from './hybrid';
import { pointToCenter, pointToPoints, type Run } from './rounds';
import { PAPER, refuseLarge } from './setup';

type NotedSpace = Space & { notices?: Notice[] };

/** Without `groups`, it is the point-to-points loop. */
interface Plan {
  space: NotedSpace;
  groups?: Group[];
  seed: number;
}

/** The matrix of distances takes 100 MB. */
const MOST_PAIRWISE_ROWS = 5000;
/** Slots measured in one round of every start. */
const MOST_WORK = 2e9;
const USUAL_K = 10;
const TRIAL_RESTARTS = 3;

const shared = {
  family: t('Learning from pairs'),
  source: PAPER,
  needs: 'distance',
  learns: true,
  cost: { time: 'n d k', memory: 'n d' },
  parameters: { k: clusterCountParameter, restarts: restartsParameter },
} as const;

export const hdkToCenter = defineClustering({
  ...shared,
  id: 'hdk-p2c',
  title: t('HDK-P2C'),
  summary: t('k-means under the hybrid distance: each row joins the nearest centre.'),
  objection: (space, settings) => tooMuchWork(t('HDK-P2C'), space, settings),
  footprint: ({ space }, { restarts }) => [...hybridFootprint(space), startsOn(space, restarts)],
  run(input, settings, compute) {
    const plan = { space: hybridSpace(input, compute), groups: [], seed: input.seed };
    return cluster(plan, settings, compute);
  },
});

export const hdkToPoints = defineClustering({
  ...shared,
  id: 'hdk-p2p',
  title: t('HDK-P2P'),
  summary: t('Under the hybrid distance, each row joins the cluster whose rows are nearest on average.'),
  cost: { time: 'n² d', memory: 'n²' },
  objection: (space, settings) => tooMuchWork(t('HDK-P2P'), space, settings, MOST_PAIRWISE_ROWS),
  footprint: ({ space }, { restarts }) => [
    { count: space.rowCount ** 2, shared: 4 },
    startsOn(space, restarts),
  ],
  run(input, settings, compute) {
    return cluster({ space: hybridSpace(input, compute), seed: input.seed }, settings, compute);
  },
});

export const copKMeans = defineClustering({
  ...shared,
  id: 'cop-kmeans',
  title: t('Constrained k-means'),
  summary: t('k-means that keeps your "same" pairs together, and "different" ones apart where it can.'),
  source: `Wagstaff, Cardie, Rogers and Schrödl 2001; ${PAPER}`,
  objection: (space, settings) => tooMuchWork(t('Constrained k-means'), space, settings),
  footprint: ({ space }, { restarts }) => [
    denseCopyOf(
      space.coordinates,
      space.coordinates.categories.length > 0 && space.measure !== Measure.Hybrid ? space.rowCount : 0,
    ),
    startsOn(space, restarts),
  ],
  run({ space, pairs = [], seed }, settings, compute) {
    return cluster(
      { space: spaceForMeans(space, t('Constrained k-means'), compute), groups: groupsOf(pairs), seed },
      settings,
      compute,
    );
  },
});

/** The rows rescaled, then both plain and whitened, and one more copy on the way there. */
function hybridFootprint({ measure, coordinates }: Space): Footprint {
  if (measure === Measure.Hybrid) return [];
  const dense = denseCopyOf(coordinates);
  return [copyOf(coordinates), { ...dense, count: 3 * dense.count }];
}

/** Every start's labels are kept until the last has run. */
function startsOn({ rowCount }: Space, restarts: number): Holding {
  return { count: rowCount, shared: 32, plain: 12 + 4 * restarts };
}

function tooMuchWork(
  title: string,
  { rowCount, coordinates }: Space,
  { k = USUAL_K, restarts }: { k?: number; restarts: number },
  mostRows = Infinity,
): string | undefined {
  const workPerRow = restarts * (k + 4) * (indicatorNames(coordinates).length + 16);
  return tooManyRows(title, rowCount, Math.min(mostRows, MOST_WORK / workPerRow), t('Auto'));
}

function hybridSpace({ space, features, pairs }: ClusteringInput, compute: Compute): NotedSpace {
  if (space.measure === Measure.Hybrid) return { ...space, notices: [] };
  const axes = fitAxes(features.columns, features.rows, features.scaling, compute);
  return hybrid.build({ ...features, axes, fenced: true, pairs }, {}, compute);
}

function spaceForMeans(space: Space, title: string, compute: Compute): NotedSpace {
  if (space.measure === Measure.Hybrid) return { ...space, notices: [] };
  refuseLarge(space.coordinates, title);
  const message = t(
    '{0} groups by Euclidean or hybrid distance only. It used Euclidean, and the chosen distance judges the result.',
    title,
  );
  return {
    ...euclideanSpace(withIndicators(space.coordinates, compute), compute),
    notices: space.measure > Measure.HalfSquared ? [{ code: 'euclidean-only', message }] : [],
  };
}

function cluster(
  plan: Plan,
  { k: asked, restarts }: { k?: number; restarts: number },
  compute: Compute,
): Clustering {
  const { space, groups } = plan;
  const wanted =
    asked ?? compute.phase(0, 0.5, () => chooseCount(plan, Math.min(restarts, TRIAL_RESTARTS), compute));
  const { k, notices } = possibleClusterCount(space, wanted, compute);
  const { labels } = compute.phase(asked ? 0 : 0.5, 1, () =>
    bestRun({ ...plan, space: groups ? space : precomputed(space, compute), k }, restarts, compute),
  );
  const filled = new Set(labels).size;
  if (filled < k) {
    const message = t('Some clusters lost all their rows, so there are {0}, not {1}.', filled, k);
    notices.push({ code: 'fewer-clusters', message });
  }
  return { labels, chosen: { k }, notices: [...(space.notices ?? []), ...notices] };
}

/** By silhouette, but no fewer than the groups that are known to differ. */
function chooseCount(plan: Plan, restarts: number, compute: Compute): number {
  const { space, groups, seed } = plan;
  // A sample comes with stored distances, which can't measure a centre, so its points travel as its coordinates.
  const best = chooseClusterCount({ ...space, coordinates: space.points }, seed, compute, (sample, k) => {
    const { rowCount, coordinates } = sample;
    const measured = groups ? { ...space, rowCount, points: coordinates, coordinates } : sample;
    return bestRun({ ...plan, space: measured, groups: groups && [], k }, restarts, compute).labels;
  });
  return Math.max(best, distinctGroups(groups ?? []).length);
}

function bestRun(trial: Plan & { k: number }, restarts: number, compute: Compute): Run {
  return compute
    .parallel(runStart, trial, restarts, 1)
    .reduce((best, next) => ((next.broken - best.broken || next.cost - best.cost) < 0 ? next : best));
}

const runStart = defineTask(
  'paper.start',
  ({ space, groups, k, seed }: Plan & { k: number }, { index }, compute) => {
    const starts = spreadOutRows(
      space.coordinates,
      undefined,
      k,
      seededRandom(taskSeed(seed, index)),
      compute,
    );
    return groups ? pointToCenter(space, starts, groups, compute) : pointToPoints(space, starts, compute);
  },
);
