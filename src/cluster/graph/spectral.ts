import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { argMax } from '../../core/arrays';
import { seededRandom } from '../../core/random';
import { distinctPoints } from '../../space/duplicates';
import type { Eigenpairs } from '../../space/eigen';
import { findNeighbors } from '../../space/neighbors/neighbors';
import { allocatePoints, pointAt, type Points } from '../../space/points';
import { type Space, subspace } from '../../space/space';
import { graphFootprint, sampleNodes } from '../graph-sample';
import { type Clustering, clusterCountParameter, defineClustering, possibleClusterCount } from '../method';
import { labelByNearest } from '../nearest-labels';
import { fitKMeans } from '../partition/kmeans';
import { type Graph, smoothVectors } from './smooth-vectors';

const MOST_NODES = 5000;
const MOST_CLUSTERS = 100;
const MOST_CHOSEN = 20;
const RESTARTS = 10;

export const spectral = defineClustering({
  id: 'spectral',
  title: t('Spectral'),
  family: t('Graph'),
  summary: t('Groups of any shape that are joined within, and only thinly to each other.'),
  source: 'Ng, Jordan and Weiss 2001',
  needs: 'distance',
  cost: { time: 'n d', memory: 'n' },
  parameters: {
    k: {
      ...clusterCountParameter,
      summary: t(
        'How many clusters to make. By default, the number before the largest jump in the eigenvalues.',
      ),
    },
    neighbors: {
      type: 'integer',
      title: t('Neighbours'),
      summary: t('How many nearest rows each row is joined to. By default 10, or fewer on a small table.'),
      min: 1,
      max: 200,
    },
  },
  objection: (space, { k = 0 }, compute) =>
    k > MOST_CLUSTERS &&
    distinctPoints(space.coordinates, compute, MOST_CLUSTERS + 1).firstRows.length > MOST_CLUSTERS
      ? t('Spectral clustering makes up to {0} clusters. Use k-means for more.', MOST_CLUSTERS)
      : undefined,
  footprint: ({ space, distinct }) => graphFootprint(space, Math.min(distinct, MOST_NODES)),
  run({ space, seed }, settings, compute): Clustering {
    const possible = settings.k ? possibleClusterCount(space, settings.k, compute) : undefined;
    const { rows: nodes, notices } = sampleNodes(space, MOST_NODES, seededRandom(seed), compute);
    if (nodes.length === 1)
      return { labels: new Int32Array(space.rowCount), chosen: { k: 1 }, notices: possible?.notices };
    const neighbors = Math.min(
      nodes.length - 1,
      settings.neighbors ?? Math.min(10, Math.ceil(nodes.length / 8)),
    );

    const graph = compute.phase(0, 0.1, () =>
      neighborGraph(subspace(space, nodes, compute), neighbors, compute),
    );
    const pairs = compute.phase(0.1, 0.8, () =>
      smoothVectors(graph, possible?.k ?? MOST_CHOSEN + 1, compute),
    );
    const k =
      possible?.k ??
      countBeforeJump(pairs.values.slice(0, 1 + Math.min(MOST_CHOSEN, Math.max(2, nodes.length / 5))));
    const { labels } = compute.phase(0.8, 0.9, () =>
      fitKMeans(embedding(pairs, k, compute), k, RESTARTS, seed, compute),
    );

    return {
      labels: compute.phase(0.9, 1, () => labelByNearest(space, nodes, labels, compute)),
      chosen: { k, neighbors },
      notices: [...(possible?.notices ?? []), ...notices],
    };
  },
});

/** Two rows that list each other are joined twice as strongly as two of which only one does. */
function neighborGraph(space: Space, count: number, compute: Compute): Graph {
  const { rows } = findNeighbors(space, count, compute);
  return {
    size: space.rowCount,
    from: rows.map((_, edge) => Math.floor(edge / count)),
    to: rows,
    weights: new Float64Array(rows.length).fill(1),
  };
}

/** Below this, one minus an eigenvalue means that the graph has all but fallen apart there. */
const APART = 1e-4;

function countBeforeJump(values: number[]): number {
  const cuts = values.slice(1).map((value) => Math.max(0, 1 - value) + APART);
  return 2 + argMax(cuts.slice(1).map((cut, i) => cut / cuts[i]));
}

/** Each node's entries in the first k eigenvectors, as a direction. */
function embedding({ vectors }: Eigenpairs, k: number, compute: Compute): Points {
  const leading = vectors.slice(0, k);
  const points = allocatePoints(
    vectors[0].length,
    leading.map(() => ''),
    [],
    compute,
  );
  for (let node = 0; node < points.rowCount; node++) {
    const entries = leading.map((vector) => vector[node]);
    const length = Math.hypot(...entries) || 1;
    pointAt(points, node).set(entries.map((entry) => entry / length));
  }
  return points;
}
