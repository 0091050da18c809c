import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { defineTask } from '../../compute/task';
import { randomIndex, sampleIndices, seededRandom, shuffle, taskSeed } from '../../core/random';
import { pairCost, type Space, subspace } from '../../space/space';
import { precomputed } from '../../space/stored';
import { clusterCountParameter, defineClustering, restartsParameter, tooManyRows } from '../method';
import { fitClarans } from './clarans';
import { settleClusterCount } from './cluster-count';
import { assignToMedoids, clusterLabels, type Medoids, totalDistance } from './medoids';
import { swapsFootprint, swapUntilSettled } from './swap-search';

/** Every pair is measured at least once, which takes about half a minute at this size. */
const MAX_ROWS = 100_000;
/** Slots measured in that pass. A wide table or a slow distance reaches this with fewer rows. */
const MAX_WORK = 1e12;

export const pam = defineClustering({
  id: 'pam',
  title: t('PAM (k-medoids)'),
  family: t('Partitioning'),
  summary: t('Groups around real rows. Works with any distance, and extreme rows pull it less than k-means.'),
  source: 'Kaufman and Rousseeuw 1990; Schubert and Rousseeuw 2021',
  needs: 'distance',
  cost: { time: 'n² d', memory: 'n d' },
  parameters: {
    k: clusterCountParameter,
    restarts: restartsParameter,
  },
  objection: (space) =>
    tooManyRows(
      t('PAM'),
      space.rowCount,
      Math.min(MAX_ROWS, Math.sqrt(MAX_WORK / pairCost(space))),
      t('CLARA'),
    ),
  footprint: ({ space }) => swapsFootprint(space),
  run({ space, seed }, { k: asked, restarts }, compute) {
    // Comparing counts needs good medoids, not settled ones, and CLARANS finds those in a fraction of the time.
    const { k, notices } = settleClusterCount(
      space,
      asked,
      seed,
      compute,
      (sample, count) => fitClarans(sample, count, { restarts: 1 }, seed, compute).labels,
    );
    const medoids = compute.phase(asked ? 0 : 0.5, 1, () => fitPam(space, k, restarts, seed, compute));
    return { labels: clusterLabels(medoids), chosen: { k }, notices };
  },
});

/** Up to this many rows, the starts share a stored matrix. */
const STORED_ROWS = 2000;
/** Small tables have time to spare, so their best result is shaken and settled again, up to this often. */
const MOST_SHAKES = 4;
/** The rows that the shakes may go through in all. */
const SHAKEN_ROWS = 1200;

/**
 * The best of several random starts, after which no single swap helps. On a large table the starts run on a
 * sample, and only the one that suits all rows best goes on.
 */
export function fitPam(space: Space, k: number, restarts: number, seed: number, compute: Compute): Medoids {
  const sampleSize = Math.max(1000, 20 * k);
  const rows = sampleIndices(
    seededRandom(seed),
    space.rowCount,
    space.rowCount > 2 * sampleSize ? sampleSize : Infinity,
  );
  const rounds = 1 + Math.min(MOST_SHAKES, Math.floor(SHAKEN_ROWS / space.rowCount), restarts - 1);
  const start = compute.scratch(() => {
    const part = subspace(space, rows, compute);
    const sample = rows.length > STORED_ROWS ? part : compute.phase(0, 0, () => precomputed(part, compute));
    let best: Start = { medoids: new Int32Array(0), cost: Infinity };
    for (let round = 0; round < rounds; round++) {
      const trial = { space, sample, rows, k, seed: taskSeed(seed, round), shaken: best.medoids };
      best = compute
        .phase((0.3 * round) / rounds, (0.3 * (round + 1)) / rounds, () =>
          compute.parallel(runStart, trial, restarts, 1),
        )
        .reduce((kept, next) => (kept.cost < next.cost ? kept : next), best);
    }
    return best.medoids.map((row) => rows[row]);
  });
  return compute.phase(0.3, 1, () => swapUntilSettled(space, start, compute));
}

interface Trial {
  space: Space;
  /** Made of these `rows` of the space. */
  sample: Space;
  rows: Int32Array;
  k: number;
  seed: number;
  /** Medoids of which a start keeps half. */
  shaken: Int32Array;
}

/** Medoids in the sample, and their cost on all rows. */
interface Start {
  medoids: Int32Array;
  cost: number;
}

const runStart = defineTask('pam.start', (trial: Trial, { index }, compute): Start => {
  const { space, sample, rows, k, seed, shaken } = trial;
  const random = seededRandom(taskSeed(seed, index));
  const start = new Set(shuffle(random, shaken.slice()).subarray(0, k >> 1));
  while (start.size < k) start.add(randomIndex(random, sample.rowCount));
  const medoids = swapUntilSettled(sample, Int32Array.from(start), compute).rows;
  return {
    medoids,
    cost: totalDistance(
      assignToMedoids(
        space,
        medoids.map((row) => rows[row]),
        compute,
      ),
    ),
  };
});
