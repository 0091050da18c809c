import { t } from '@vscode/l10n';
import type { Compute } from '../../../compute/compute';
import { indicesWhere } from '../../../core/arrays';
import type { Notice } from '../../../core/notice';
import { UnionFind } from '../../../core/union-find';
import { minimumSpanningTree } from '../../../space/neighbors/spanning-tree';
import { type Space, subspace } from '../../../space/space';

export interface Partition {
  /** From 0 up to `k`; -1 is noise. */
  labels: Int32Array;
  k: number;
}

/** Numbers the clusters in order of appearance. */
export function partitionOf(owners: Int32Array): Partition {
  const names = [...new Set(owners)].filter((owner) => owner >= 0);
  const numbers = new Map(names.map((owner, number) => [owner, number]));
  return { labels: owners.map((owner) => numbers.get(owner) ?? -1), k: names.length };
}

/** A graph of neighbours can fall into more pieces than were asked for. Then the nearest are joined. */
export function joinPieces(
  space: Space,
  pieces: Partition,
  k: number,
  compute: Compute,
): Partition & { notices: Notice[] } {
  if (pieces.k <= k) return { ...pieces, notices: [] };
  const { labels } = pieces;
  const rows = indicesWhere(labels.length, (row) => labels[row] >= 0);
  const { from, to } = minimumSpanningTree(subspace(space, rows, compute), compute);
  const joined = new UnionFind(pieces.k);
  for (let edge = 0, left = pieces.k; left > k; edge++) {
    const [a, b] = [from[edge], to[edge]].map((end) => joined.find(labels[rows[end]]));
    if (a !== b) left--;
    joined.union(a, b);
  }
  const message = t(
    'The rows fall into {0} groups with no links between them. The nearest were joined, to leave {1}.',
    pieces.k,
    k,
  );
  return {
    ...partitionOf(labels.map((label) => (label < 0 ? label : joined.find(label)))),
    notices: [{ code: 'unlinked-groups', message }],
  };
}
