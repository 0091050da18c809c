import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { Measure } from '../../compute/kernels/layout';
import type { Notice } from '../../core/notice';
import { sampleIndices, seededRandom } from '../../core/random';
import { formatCount } from '../../core/wording';
import { poolingNotices, relation, relationSpace } from '../../space/distances/relation';
import { learnNetwork } from '../../space/relation/network';
import { variablesOf } from '../../space/relation/states';
import { pairCost, type Space, subspace } from '../../space/space';
import { chooseClusterCount, SAMPLE_ROWS } from '../choose-k';
import { clusterCountParameter, defineClustering, possibleClusterCount } from '../method';
import { farthestPair, spreadCenters } from './farthest-first';
import { plotNetwork } from './plot';

/** In the units of `pairCost`: about a minute. */
const MOST_WORK = 1.5e11;
/** Every pair of candidates is measured, so wide rows get fewer of them. */
const CANDIDATE_WORK = 1e9;
const FEWEST_CANDIDATES = 200;

export const crhd = defineClustering({
  id: 'crhd',
  title: t('CRHD'),
  family: t('Partitioning'),
  summary: t(
    'Groups around the rows that lie farthest apart by the relation distance, and shows which columns depend on which. An odd row can take a cluster.',
  ),
  source: relation.source,
  needs: 'distance',
  cost: { time: 'n k d', memory: 'n d' },
  parameters: { k: clusterCountParameter },
  objection({ rowCount, coordinates }, { k = 1 }) {
    const most = Math.floor(
      MOST_WORK / rowCount / pairCost({ measure: Measure.Relation, points: coordinates }),
    );
    if (k <= most || k > rowCount) return undefined;
    return t('With these rows and columns, CRHD makes up to {0} clusters. Choose fewer.', formatCount(most));
  },
  footprint: ({ space, features }) => [
    { count: space.rowCount, shared: 8, plain: 12 },
    // Its own space has both points and coordinates.
    { count: space.measure === Measure.Relation ? 0 : space.rowCount, shared: 16 * features.columns.length },
  ],
  run({ space: chosenSpace, features, seed, cached }, { k: asked }, compute) {
    const variables = compute.phase(0, 0.1, () => variablesOf(features, compute));
    const network = cached(['network'], () =>
      compute.phase(0.1, 0.3, () => learnNetwork(variables, compute)),
    );
    // The distance is the method's whole idea: with any other it would be plain farthest-first clustering.
    const isChosen = chosenSpace.measure === Measure.Relation;
    const space = isChosen
      ? chosenSpace
      : compute.phase(0.3, 0.4, () => relationSpace(variables, network, compute));

    const rows = candidateRows(space, seed);
    const candidates = subspace(space, rows, compute);
    const pair = compute.phase(0.4, 0.5, () => farthestPair(candidates, compute));
    const wanted = asked ?? compute.phase(0.5, 0.8, () => bestCount(candidates, pair, seed, compute));
    const { k, notices } = possibleClusterCount(space, wanted, compute);
    const centers = compute
      .phase(0.8, 0.85, () => spreadCenters(candidates, pair, k, compute))
      .centers.map((candidate) => rows[candidate]);
    // If too few candidates differ, the other rows supply the remaining centres.
    const { labels } = compute.phase(0.85, 1, () => spreadCenters(space, centers, k, compute));

    if (!isChosen) notices.push(ownDistanceNotice(), ...network.notices, ...poolingNotices(variables));
    if (rows.length < space.rowCount) notices.push(sampleNotice(rows.length));
    return { labels, chosen: { k }, plot: plotNetwork(variables, network, compute), notices };
  },
});

function candidateRows(space: Space, seed: number): Int32Array {
  const affordable = Math.max(FEWEST_CANDIDATES, Math.floor(Math.sqrt(CANDIDATE_WORK / pairCost(space))));
  return sampleIndices(seededRandom(seed), space.rowCount, Math.min(SAMPLE_ROWS, affordable));
}

/** There are so few candidates that the count is chosen on all of them, and `pair` keeps its meaning. */
function bestCount(candidates: Space, pair: number[], seed: number, compute: Compute): number {
  return chooseClusterCount(
    candidates,
    seed,
    compute,
    (all, k) => spreadCenters(all, pair, k, compute).labels,
  );
}

function ownDistanceNotice(): Notice {
  const message = t(
    'CRHD always groups by the relation distance. The chosen distance is used to judge the result.',
  );
  return { code: 'relation-only', message };
}

function sampleNotice(count: number): Notice {
  const message = t(
    'The centres are chosen from a sample of {0} rows. Every row then joins the nearest.',
    formatCount(count),
  );
  return { code: 'sampled-centers', message };
}
