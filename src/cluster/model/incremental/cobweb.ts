import { t } from '@vscode/l10n';
import type { Compute } from '../../../compute/compute';
import { indices } from '../../../core/arrays';
import { sampleIndices, seededRandom, shuffle, taskSeed } from '../../../core/random';
import { formatCount } from '../../../core/wording';
import { copyOf } from '../../../space/footprint';
import { distinctPoints } from '../../../space/duplicates';
import { indicatorNames, type Points, selectPoints } from '../../../space/points';
import { chooseClusterCount } from '../../choose-k';
import {
  clusterCountParameter,
  defineClustering,
  possibleClusterCount,
  restartsParameter,
  usualFootprint,
} from '../../method';
import { type Attributes, categoryUtility, type Concept, describeAttributes, totalGuesses } from './concept';
import { clustersIn, cutConcepts } from './cut-concepts';
import { growConcepts } from './grow-concepts';
import { outlineToShow, plotConcepts } from './plot-concepts';
import { outlineOf, pruneUnreached, sortRows } from './sort-concepts';

export const cobweb = defineClustering({
  id: 'cobweb',
  title: t('COBWEB'),
  family: t('Model'),
  summary: t('A tree of concepts, each described by the values that it predicts. Suits categories.'),
  source: 'Fisher 1987; Gennari, Langley and Fisher 1989',
  needs: 'coordinates',
  cost: { time: 'n d log k', memory: 'n' },
  parameters: {
    k: { ...clusterCountParameter, max: 1000 },
    acuity: {
      type: 'number',
      title: t('Acuity'),
      summary: t('The smallest difference in a number that matters, in standard deviations of its column.'),
      min: 0.001,
      max: 10,
      default: 0.5,
    },
    cutoff: {
      type: 'number',
      title: t('Cutoff'),
      summary: t(
        'A row gets a concept of its own only if that gains more than this. At 0, only copies share one.',
      ),
      min: 0,
      default: 0,
    },
    restarts: {
      ...restartsParameter,
      summary: t('How many orders of the rows to try. The best tree is kept.'),
      default: 2,
    },
  },
  footprint({ space, distinct }, { k = 2, cutoff, restarts }) {
    const { coordinates } = space;
    const size = sampleSize(coordinates, k);
    // Without a cutoff each different row is a concept, in the best tree so far and in its rival.
    const concepts = cutoff > 0 ? 0 : Math.min(distinct, size) * Math.min(restarts, 2);
    const tallyCount = coordinates.numberNames.length + indicatorNames(coordinates).length;
    return [...usualFootprint(space), copyOf(coordinates, size), { count: concepts, plain: 8 * tallyCount }];
  },
  run({ space, features, seed }, { k: asked, ...settings }, compute) {
    const { coordinates } = space;
    const possible = asked === undefined ? undefined : possibleClusterCount(space, asked, compute);
    const notices = possible?.notices ?? [];
    const rows = rowsToGrowOn(coordinates, possible?.k ?? 2, seed, compute);
    const { root, attributes } = compute.phase(0, 0.6, () =>
      compute.scratch(() => bestTree(selectPoints(coordinates, rows, compute), settings, seed, compute)),
    );
    if (rows.length < space.rowCount) {
      const message = t(
        'The tree was grown on a sample of {0} rows, and every row was then sorted down it.',
        formatCount(rows.length),
      );
      notices.push({ code: 'cobweb-sample', message });
    }

    const labelsAt = (points: Points, k: number): Int32Array => {
      const cut = cutConcepts(root, k, attributes, compute);
      const outline = outlineOf(root, (concept) => cut.opened.has(concept));
      const clusters = clustersIn(outline, cut);
      return sortRows(points, outline, attributes, compute).map((place) => clusters[place]);
    };
    const wanted =
      possible?.k ??
      compute.phase(0.6, 0.7, () =>
        chooseClusterCount(space, seed, compute, (sample, k) => labelsAt(sample.coordinates, k)),
      );
    const cut = cutConcepts(root, wanted, attributes, compute);
    const k = cut.clusters.length;
    if (k < wanted) {
      const message = t(
        'The tree ends in only {0} concepts, so there are {0} clusters, not {1}. A lower cutoff or acuity may give more.',
        k,
        wanted,
      );
      notices.push({ code: 'fewer-clusters', message });
    }

    const outline = outlineToShow(root, cut);
    const clusters = clustersIn(outline, cut);
    const ends = compute.phase(0.7, 1, () => sortRows(coordinates, outline, attributes, compute));
    const plot = plotConcepts(outline, ends, clusters, features, compute);
    return { labels: ends.map((place) => clusters[place]), chosen: { k }, plot, notices };
  },
});

const [FEWEST_ROWS, MOST_ROWS] = [200, 10_000];
/** Every concept tallies every number and level, so a wide table gives fewer rows. */
const MOST_TALLIES = 1_000_000;

function sampleSize(points: Points, k: number): number {
  const affordable = Math.floor(MOST_TALLIES / indicatorNames(points).length);
  return Math.max(FEWEST_ROWS, 2 * k, Math.min(MOST_ROWS, affordable));
}

/** A sample, with at least `k` different rows. */
function rowsToGrowOn(points: Points, k: number, seed: number, compute: Compute): Int32Array {
  const sample = sampleIndices(seededRandom(seed), points.rowCount, sampleSize(points, k));
  return Int32Array.from(new Set([...sample, ...distinctPoints(points, compute, k).firstRows]));
}

/** The tree depends on the order of the rows. Of several, this is the one whose top level has the best utility. */
function bestTree(
  points: Points,
  { acuity, cutoff, restarts }: { acuity: number; cutoff: number; restarts: number },
  seed: number,
  compute: Compute,
): { root: Concept; attributes: Attributes } {
  const attributes = describeAttributes(points, acuity);
  const utility = (root: Concept): number =>
    root.children.length && categoryUtility(root, totalGuesses(root.children), root.children.length);
  const grow = (start: number): Concept =>
    compute.phase(start / restarts, (start + 1) / restarts, () => {
      const order = shuffle(seededRandom(taskSeed(seed, start)), indices(points.rowCount));
      return growConcepts(points, order, attributes, cutoff, compute);
    });
  let root = grow(0);
  for (let start = 1; start < restarts; start++) {
    const rival = grow(start);
    if (utility(rival) > utility(root)) root = rival;
  }
  pruneUnreached(root, points, attributes, compute);
  return { root, attributes };
}
