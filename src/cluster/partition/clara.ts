import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import type { Ints } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { sampleIndices, seededRandom, shuffle, taskSeed } from '../../core/random';
import { sum } from '../../core/statistics';
import { formatCount } from '../../core/wording';
import { copyOf } from '../../space/footprint';
import { distinctPoints } from '../../space/duplicates';
import { measureBlock, pairCost, rowsPerBlock, type Space, subspace } from '../../space/space';
import { clusterCountParameter, defineClustering, usualFootprint } from '../method';
import { settleClusterCount, USUAL_CLUSTER_COUNT } from './cluster-count';
import { clusterLabels } from './medoids';
import { fitPam } from './pam';
import { swapsWork } from './swap-search';

/** Slots measured in all: about a minute on one core. */
const MAX_WORK = 2e11;
/** PAM's starts on each sample. */
const STARTS = 2;

export const clara = defineClustering({
  id: 'clara',
  title: t('CLARA'),
  family: t('Partitioning'),
  summary: t('Groups around real rows, found by PAM on samples. Any distance, and any number of rows.'),
  source: 'Kaufman and Rousseeuw 1990',
  needs: 'distance',
  cost: { time: 'n d k', memory: 'n' },
  parameters: {
    k: clusterCountParameter,
    samples: {
      type: 'integer',
      title: t('Samples'),
      summary: t('How many samples to try. The medoids that suit all rows best are kept.'),
      min: 1,
      max: 1000,
      default: 5,
    },
    sampleSize: {
      type: 'integer',
      title: t('Sample size'),
      summary: t('The rows in each sample. By default it grows with the table and the number of clusters.'),
      min: 2,
    },
  },
  objection(space, { k = USUAL_CLUSTER_COUNT, samples, sampleSize }) {
    const { rowCount } = space;
    const size = sampleSizeFor(rowCount, k, sampleSize);
    const work = (rowCount * k + 2 * size ** 2) * pairCost(space) + STARTS * swapsWork(space, size, k);
    if (k > rowCount || samples * work <= MAX_WORK) return undefined;
    return t(
      'With these settings, CLARA would take too long. Lower k, samples or sampleSize, or use k-means.',
    );
  },
  footprint({ space }, { k = 1, sampleSize }) {
    const sample = copyOf(space.points, sampleSizeFor(space.rowCount, k, sampleSize));
    return [...usualFootprint(space), sample, sample];
  },
  run({ space, seed }, settings, compute) {
    const { k, notices } = settleClusterCount(
      space,
      settings.k,
      seed,
      compute,
      (sample, count) => fitClara(sample, count, { samples: 2 }, seed, compute).labels,
    );
    const best = compute.phase(settings.k ? 0 : 0.5, 1, () => fitClara(space, k, settings, seed, compute));
    const sampleSize = sampleSizeFor(space.rowCount, k, settings.sampleSize);
    if (sampleSize < space.rowCount) {
      const message = t(
        'The medoids come from samples of {0} rows. Every row then joins the nearest medoid.',
        formatCount(sampleSize),
      );
      notices.push({ code: 'medoid-sample', message });
    }
    return { labels: clusterLabels(best), chosen: { k, sampleSize: Math.max(2, sampleSize) }, notices };
  },
});

/** The published 40 + 2k, plus as many rows as PAM gets through in about the time that labelling the table takes. */
function sampleSizeFor(rowCount: number, k: number, asked: number | undefined): number {
  const size = asked ?? 40 + 2 * k + Math.min(1500, Math.round(2 * Math.sqrt(rowCount * k)));
  return Math.min(rowCount, Math.max(k, size));
}

interface Assignment {
  rows: Int32Array;
  labels: Int32Array;
  /** The sum of every row's distance to its medoid. */
  cost: number;
}

/** Runs PAM on one sample after another, each of which holds the best medoids so far. */
export function fitClara(
  space: Space,
  k: number,
  { samples, sampleSize }: { samples: number; sampleSize?: number },
  seed: number,
  compute: Compute,
): Assignment {
  const size = sampleSizeFor(space.rowCount, k, sampleSize);
  // Among heaps of copies, a plain sample might hold fewer than k different rows.
  const { firstRows } = distinctPoints(space.coordinates, compute, k);
  let best: Assignment = { rows: firstRows, labels: new Int32Array(0), cost: Infinity };
  for (let round = 0; round < samples; round++) {
    const roundSeed = taskSeed(seed, round);
    const rows = sampleWith(best.rows, space.rowCount, size, roundSeed);
    const [from, middle, to] = [0, 0.5, 1].map((part) => (round + part) / samples);
    const medoids = compute.phase(from, middle, () =>
      compute.scratch(() => fitPam(subspace(space, rows, compute), k, STARTS, roundSeed, compute).rows),
    );
    const tried = compute.phase(middle, to, () =>
      assign(
        space,
        medoids.map((row) => rows[row]),
        compute,
      ),
    );
    if (round === 0 || tried.cost < best.cost) best = tried;
  }
  return best;
}

function sampleWith(kept: Int32Array, rowCount: number, size: number, seed: number): Int32Array {
  const random = seededRandom(seed);
  const drawn = shuffle(random, sampleIndices(random, rowCount, size));
  return Int32Array.from(new Set([...kept, ...drawn])).subarray(0, size);
}

/** Reads the table once, however many medoids there are. */
function assign(space: Space, rows: Int32Array, compute: Compute): Assignment {
  return compute.scratch(() => {
    const work = { space, medoids: compute.ints(rows), labels: compute.ints(space.rowCount) };
    const costs = compute.parallel(assignRows, work, space.rowCount, rowsPerBlock(space, 4 * rows.length));
    return { rows, labels: work.labels.slice(), cost: sum(costs) };
  });
}

const assignRows = defineTask(
  'clara.assign',
  ({ space, medoids, labels }: { space: Space; medoids: Ints; labels: Ints }, { start, end }, compute) => {
    const k = medoids.length;
    const distances = measureBlock(
      space,
      { start, end },
      medoids,
      compute.floats((end - start) * k),
      compute,
    );
    let cost = 0;
    for (let row = start, line = 0; row < end; row++, line += k) {
      let nearest = 0;
      for (let medoid = 1; medoid < k; medoid++)
        if (distances[line + medoid] < distances[line + nearest]) nearest = medoid;
      labels[row] = nearest;
      cost += distances[line + nearest];
    }
    return cost;
  },
);
