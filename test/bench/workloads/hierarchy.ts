import { agnes as mlAgnes } from 'ml-hclust';
import { agreement } from '../../../src/evaluate/agreement';
import { javaScriptPeer, pythonPeer } from '../peer';
import { clusterLabels, type Workload } from '../workload';

/** The sum of each row's distance to the most central row of its cluster. */
function totalDistance(labels: number[], points: number[][]) {
  const distance = (a: number[], b: number[]) => Math.sqrt(a.reduce((sum, x, i) => sum + (x - b[i]) ** 2, 0));
  let total = 0;
  for (const label of new Set(labels)) {
    const members = points.filter((_, row) => labels[row] === label);
    total += Math.min(
      ...members.map((medoid) => members.reduce((sum, point) => sum + distance(medoid, point), 0)),
    );
  }
  return total;
}

const agnes = (title: string, linkage: string, rows: number): Workload => ({
  title,
  rows,
  columns: 16,
  isCore: true,
  peers: [pythonPeer('fastcluster', 'hierarchy', linkage)],
  recipe: { clustering: { id: 'agnes', parameters: { linkage, k: 12 } } },
  run: clusterLabels,
  compare(ours, theirs) {
    const { ari } = agreement(Int32Array.from(ours), Int32Array.from(theirs));
    return [`12 clusters, ARI ${ari.toFixed(4)}`, ari > 1 - 1e-12];
  },
});

const mlHclust = javaScriptPeer('ml-hclust', (points) => {
  const labels = points.map(() => 0);
  mlAgnes(points, { method: 'average' })
    .group(12)
    .children.forEach((cluster, label) => cluster.indices().forEach((row) => (labels[row] = label)));
  return labels;
});

export const hierarchy: Workload[] = [
  agnes('Ward linkage', 'ward', 20_000),
  agnes('Average linkage', 'average', 15_000),
  { ...agnes('Average linkage, beside JavaScript', 'average', 700), isCore: false, peers: [mlHclust] },
  {
    title: 'PAM, k = 10, distances included',
    rows: 10_000,
    columns: 16,
    isCore: true,
    peers: [pythonPeer('kmedoids', 'hierarchy', 'pam')],
    recipe: { clustering: { id: 'pam', parameters: { k: 10 } } },
    run: clusterLabels,
    compare(ours, theirs, points) {
      const ratio = totalDistance(ours, points) / totalDistance(theirs, points);
      return [`total distance × ${ratio.toFixed(4)}`, ratio < 1 + 1e-9];
    },
  },
];
