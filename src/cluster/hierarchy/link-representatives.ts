import type { Compute } from '../../compute/compute';
import { indicesWhere } from '../../core/arrays';
import { sum } from '../../core/statistics';
import { UnionFind } from '../../core/union-find';
import { findNeighbors } from '../../space/neighbors/neighbors';
import type { Space } from '../../space/space';
import { type Edges, edgesOf, type Link } from './dendrogram';
import { NodeQueue } from './queue';
import { Representatives, type ScatteredCluster, type Scattering } from './representatives';

/** When only `at` clusters are left, those of fewer than `least` rows have grown too slowly, and are outliers. */
export interface Weeding {
  at: number;
  least: number;
  /**
   * One is spared if this many points of small clusters are nearer to it than any large cluster is. Otherwise a group
   * that is sparser than the others would be removed whole, before its turn to form.
   */
  company: number;
}

/** Until the last weeding, fringes are sought only when two clusters with this share of the rows each merge. */
const MAJOR = 0.1;
/** A fringe has less than this share of the rows of either. */
const SUPPORT = 0.15;
/** A cluster whose nearest is this many times farther than the merges have reached is a group, however small. */
const APART = 3;

/** A cluster, and the nearest to it when it last looked. */
interface Watch {
  cluster: ScatteredCluster;
  partner?: ScatteredCluster;
  height: number;
}

/**
 * CURE's merges over points, all numbers, that stand for `sizes` rows each. The edges span the `kept` points, which
 * are those that no weeding took.
 *
 * A union looks for its nearest at once, so no pair is nearer than both of its clusters believe. One whose partner has
 * gone need not look again until its turn comes.
 */
export function linkByRepresentatives(
  space: Space,
  sizes: Int32Array,
  { weedings, ...scattering }: Scattering & { weedings: Weeding[] },
  compute: Compute,
): { edges: Edges; kept: Int32Array } {
  const { rowCount } = space;
  const representatives = new Representatives(space, sizes, scattering, compute);
  const { clusters } = representatives;
  const isLive = (cluster?: ScatteredCluster): cluster is ScatteredCluster =>
    cluster !== undefined && clusters.get(cluster.id) === cluster;
  const queue = new NodeQueue(2 * rowCount);
  const watches: Watch[] = [];
  const watch = (
    node: number,
    cluster: ScatteredCluster,
    { id, distance } = representatives.nearest(cluster),
  ): void => {
    watches[node] = { cluster, partner: clusters.get(id), height: distance };
    queue.push(node, distance);
  };
  const { rows, distances } = compute.phase(0, 0.1, () =>
    findNeighbors(space, Math.min(1, rowCount - 1), compute),
  );
  clusters.forEach((cluster, id) => watch(id, cluster, { id: rows[id], distance: distances[id] }));

  const links: Link[] = [];
  const members = new UnionFind(rowCount);
  const due = [...weedings];
  const join = (link: Link): void => {
    links.push(link);
    members.union(link.from, link.to);
  };
  const major = MAJOR * sum(sizes);
  let reached = 0;
  while (clusters.size > 1) {
    if (due.length > 0 && clusters.size <= due[0].at) {
      weed(representatives, due.splice(0, 1)[0]);
      continue;
    }
    const node = queue.pop();
    const { cluster, partner, height } = watches[node];
    if (!isLive(cluster)) continue;
    if (!isLive(partner)) {
      watch(node, cluster);
      continue;
    }
    reached = Math.max(reached, height);
    const smaller = Math.min(cluster.size, partner.size);
    if (weedings.length > 0 && (due.length === 0 || smaller >= major))
      for (const link of removeFringes(representatives, smaller, reached)) join(link);
    join({ from: cluster.id, to: partner.id, height });
    watch(watches.length, representatives.merge(cluster, partner));
    if (links.length % 16 === 1) compute.progress(1 - 0.9 * (clusters.size / rowCount) ** 2);
  }
  const [root] = clusters.keys();
  const isKept = (point: number): boolean => members.find(point) === members.find(root);
  return { edges: edgesOf(links.filter(({ from }) => isKept(from))), kept: indicesWhere(rowCount, isKept) };
}

function weed(representatives: Representatives, { least, company }: Weeding): void {
  const small = [...representatives.clusters.values()].filter(({ size }) => size < least);
  if (small.length === representatives.clusters.size) return;
  const smallPoints = small.flatMap(({ scattered }) => scattered);
  const outliers = small.filter(
    ({ scattered }) => representatives.countNearer(scattered[0], smallPoints) < company,
  );
  for (const outlier of outliers) representatives.remove(outlier);
}

/**
 * Clumps at the edge of a group would outlast the merge of two large groups, and take the top of the tree. So they
 * are removed first, and each is linked to its nearest cluster, at the height that the merges have `reached`.
 */
function removeFringes(representatives: Representatives, merging: number, reached: number): Link[] {
  return [...representatives.clusters.values()]
    .filter(({ size }) => size < SUPPORT * merging)
    .sort((a, b) => a.size - b.size)
    .flatMap((cluster) => {
      const { id, distance } = representatives.nearest(cluster);
      if (distance >= APART * reached) return [];
      representatives.remove(cluster);
      return [{ from: cluster.id, to: id, height: reached }];
    });
}
