import { agreement } from '../../../src/evaluate/agreement';
import { pythonPeer, rPeer } from '../peer';
import { clusterLabels, type Workload } from '../workload';

/** Noise counts as one more cluster. */
const labelsAgree = (least: number): Pick<Workload, 'run' | 'compare'> => ({
  run: clusterLabels,
  compare(ours, theirs) {
    const [a, b] = [ours, theirs].map((labels) => Int32Array.from(labels, (label) => label + 1));
    const [ourCount, theirCount] = [a, b].map((labels) =>
      labels.reduce((most, label) => Math.max(most, label)),
    );
    const { ari } = agreement(a, b);
    return [`${ourCount} and ${theirCount} clusters, ARI ${ari.toFixed(4)}`, ari >= least];
  },
});

export const density: Workload[] = [
  {
    title: 'DBSCAN, eps 0.25, 10 points',
    rows: 200_000,
    columns: 3,
    isCore: true,
    peers: [pythonPeer('scikit-learn', 'density', 'dbscan'), rPeer('dbscan', 'dbscan')],
    recipe: { clustering: { id: 'dbscan', parameters: { eps: 0.25, minPoints: 10 } } },
    ...labelsAgree(0.9999),
  },
  {
    // R's hdbscan holds every distance, which at this size is 10 GB.
    title: 'HDBSCAN, clusters of 50, 10 points',
    rows: 50_000,
    columns: 8,
    isCore: true,
    peers: [
      { ...pythonPeer('hdbscan', 'density', 'hdbscan'), differs: 'its default tree is approximate' },
      pythonPeer('hdbscan, exact', 'density', 'exact-hdbscan'),
    ],
    recipe: { clustering: { id: 'hdbscan', parameters: { minClusterSize: 50, minPoints: 10 } } },
    // A row that reaches two clusters at its own core distance may go to either.
    ...labelsAgree(0.99),
  },
  {
    title: 'OPTICS, 10 points',
    rows: 2500,
    columns: 3,
    peers: [
      pythonPeer('scikit-learn', 'density', 'optics'),
      { ...rPeer('dbscan', 'optics'), differs: 'it has no least cluster size, and labels nested clusters' },
    ],
    recipe: { clustering: { id: 'optics', parameters: { minPoints: 10, xi: 0.05, minClusterSize: 20 } } },
    ...labelsAgree(0.9999),
  },
];
