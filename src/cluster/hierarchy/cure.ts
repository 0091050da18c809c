import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { countKeys } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import { sampleIndices, seededRandom } from '../../core/random';
import { formatCount } from '../../core/wording';
import { denseCopyOf } from '../../space/footprint';
import { distinctPoints } from '../../space/duplicates';
import { indicatorNames, type Points, selectPoints, withIndicators } from '../../space/points';
import { euclideanSpace } from '../../space/space';
import { defineClustering } from '../method';
import { labelByNearest } from '../nearest-labels';
import { clusterByCut, cutParameters, treeFootprint } from './cut';
import { type Dendrogram, dendrogramFromGroups } from './dendrogram';
import { linkByRepresentatives, type Weeding } from './link-representatives';
import type { Scattering } from './representatives';

const USUAL_SAMPLE = 2000;
/** The squared sample times the columns and representatives: under a minute. */
const MOST_WORK = 1e11;
/** Among fewer points, being slow to grow says too little. */
const LEAST_WEEDED = 50;

export const cure = defineClustering({
  id: 'cure',
  title: t('CURE'),
  family: t('Hierarchical'),
  summary: t(
    'A tree of long or uneven groups, little moved by outliers. Several points stand for each group.',
  ),
  source: 'Guha, Rastogi and Shim 1998',
  needs: 'coordinates',
  cost: { time: 'n d', memory: 'n' },
  parameters: {
    ...cutParameters,
    representatives: {
      type: 'integer',
      title: t('Representatives'),
      summary: t('How many scattered points stand for a cluster. More can follow a longer shape.'),
      min: 1,
      max: 100,
      default: 10,
    },
    shrink: {
      type: 'number',
      title: t('Shrinking'),
      summary: t('How far they move towards the mean. Near 0 follows any shape; near 1 resists outliers.'),
      min: 0,
      max: 1,
      default: 0.3,
    },
    sample: {
      type: 'integer',
      title: t('Sample'),
      summary: t(
        'The most different rows to build the tree on. By default 2,000, or five for each cluster if that is more.',
      ),
      min: 2,
    },
    outliers: {
      type: 'choice',
      title: t('Outliers'),
      summary: t(
        'Whether clusters that stay tiny are removed from the tree. Their rows then follow the nearest row in it.',
      ),
      choices: ['remove', 'keep'],
      default: 'remove',
    },
  },
  footprint({ space, distinct }, settings) {
    // The sample, its means, its representatives and their search.
    const sample = denseCopyOf(
      space.coordinates,
      Math.min(distinct, sampleSize(space.coordinates, settings)),
    );
    return [
      treeFootprint(space),
      { count: space.rowCount, shared: 16, plain: 8 },
      { ...sample, count: 4 * sample.count },
    ];
  },
  run(input, { k, threshold, sample: asked, outliers, ...scattering }, compute) {
    const { space, seed, cached } = input;
    const sample = sampleSize(space.coordinates, { k, sample: asked, ...scattering });
    const distinct = distinctPoints(space.coordinates, compute, sample + 1).firstRows.length;
    const weedings = outliers === 'keep' ? [] : weedingsFor(Math.min(sample, distinct), k);
    const plan = { ...scattering, sample, weedings, seed };
    const tree = (): Dendrogram => cached(['cure', plan], () => linkSample(space.coordinates, plan, compute));
    const { chosen, notices = [], ...cut } = clusterByCut(input, { k, threshold }, tree, compute);
    return {
      ...cut,
      chosen: { ...chosen, sample },
      notices: distinct > sample ? [...notices, sampled(sample)] : notices,
    };
  },
});

interface Plan extends Scattering {
  sample: number;
  weedings: Weeding[];
  seed: number;
}

function sampleSize(
  points: Points,
  { k = 1, sample, representatives }: { k?: number; sample?: number; representatives: number },
): number {
  const pairWork = (indicatorNames(points).length + 4) * representatives;
  return Math.min(sample ?? Math.max(USUAL_SAMPLE, 5 * k), Math.floor(Math.sqrt(MOST_WORK / pairWork)));
}

/** Once early and once late. Both are the same for any ordinary k, so that all cuts are of one tree. */
function weedingsFor(pointCount: number, k = 1): Weeding[] {
  if (pointCount < LEAST_WEEDED) return [];
  const root = Math.sqrt(pointCount);
  const early = { at: Math.floor(pointCount / 3), least: 3, company: 10 };
  const late = { at: Math.floor(root), least: Math.ceil(root / 4), company: 10 };
  return [early, late].filter(({ at }) => at > k);
}

/** Builds the tree on a sample. Each row outside it, and each outlier, follows the nearest row in the tree. */
function linkSample(points: Points, plan: Plan, compute: Compute): Dendrogram {
  return compute.scratch(() => {
    const { firstRows, pointOf } = distinctPoints(points, compute);
    const copies = countKeys(pointOf, firstRows.length);
    const drawn = sampleIndices(seededRandom(plan.seed), firstRows.length, plan.sample);
    const [rows, sizes] = [firstRows, copies].map((byPoint) => drawn.map((point) => byPoint[point]));
    const sample = euclideanSpace(withIndicators(selectPoints(points, rows, compute), compute), compute);
    const { edges, kept } = compute.phase(0, 0.5, () => linkByRepresentatives(sample, sizes, plan, compute));
    if (kept.length === 1) return dendrogramFromGroups(edges, new Int32Array(points.rowCount));
    const known = kept.map((point) => rows[point]);
    const followed = compute.phase(0.5, 1, () =>
      labelByNearest(euclideanSpace(points, compute), known, kept, compute),
    );
    return dendrogramFromGroups(
      edges,
      pointOf.map((point) => followed[firstRows[point]]),
    );
  });
}

function sampled(sample: number): Notice {
  const message = t(
    'The tree was built on a sample of {0} rows. Each other row follows the nearest of those.',
    formatCount(sample),
  );
  return { code: 'sampled', message };
}
