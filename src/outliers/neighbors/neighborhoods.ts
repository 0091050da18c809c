// Neighbourhoods that keep every tie. They list different points, so a heap of copies costs what one row does.
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { Goal } from '../../compute/kernels/goal';
import { type Block, defineTask } from '../../compute/task';
import { indicesWhere } from '../../core/arrays';
import { InputError } from '../../core/errors';
import { buildDistinctTree, type DistinctTree } from '../../space/neighbors/distinct-tree';
import { forEachGroup, planPositions, type Queries, searcher } from '../../space/neighbors/queries';
import type { Tree } from '../../space/neighbors/tree';
import { neighborsOf, type OutlierInput } from '../method';
import { MOST_ENTRIES } from './limit';

/** Point p's neighbours are its own copies, and the rows of `members[starts[p]]` up to `members[starts[p + 1]]`. */
export interface Lists {
  starts: Ints;
  members: Ints;
}

export interface Neighborhoods extends DistinctTree, Lists {
  k: number;
}

/** One block's lists, end to end. */
export interface Listed {
  points: number[];
  sizes: number[];
  members: Int32Array;
}

/** Distances within this factor of each other are tied. */
export const TIED = 1 + 1e-9;
const USUAL_ROOM = 1024;

/** For a Euclidean space. One row more than `k` is searched for, which shows where a tie may run on. */
export function findNeighborhoods(input: OutlierInput, k: number, compute: Compute): Neighborhoods {
  const { count, rows, distances } = compute.phase(0, 0.8, () => neighborsOf(input, k + 1, compute));
  const distinct = compute.phase(0.8, 0.85, () => buildDistinctTree(input.space, compute));
  const { tree, firstRows, copies, pointOf } = distinct;
  const radii = new Float64Array(copies.length).map(
    (_, point) => distances[firstRows[point] * count + k - 1],
  );
  const isOpen = (point: number): boolean =>
    copies[point] <= k && count > k && distances[firstRows[point] * count + k] <= radii[point] * TIED;

  const settled = [...indicesWhere(copies.length, (point) => !isOpen(point))];
  const members = new Int32Array(settled.length * k);
  let end = 0;
  const sizes = settled.map((point) => {
    if (point % 16_384 === 0) compute.checkpoint();
    const start = end;
    // Copies come one after another.
    for (let rank = 0, last = point; rank < k; rank++) {
      const other = pointOf[rows[firstRows[point] * count + rank]];
      if (other !== last && other !== point) members[end++] = other;
      last = other;
    }
    return end - start;
  });
  const tied = compute.scratch(() => {
    const queries = planPositions(tree, indicesWhere(copies.length, isOpen), k, compute);
    const work = { tree, queries, radii: compute.floats(radii) };
    return compute.phase(0.85, 1, () =>
      compute.parallel(listTies, work, queries.groupCount, queries.blockSize),
    );
  });
  return {
    ...distinct,
    k,
    ...joinLists([{ points: settled, sizes, members }, ...tied], copies.length, compute),
  };
}

const listTies = defineTask(
  'neighborhoods.ties',
  ({ tree, queries, radii }: { tree: Tree; queries: Queries; radii: Floats }, block, compute) =>
    listWithin(
      tree,
      queries,
      block,
      compute,
      (point) => radii[point],
      (_, found) => found,
    ),
);

/** Lists what `choose` keeps of the other points within each query's radius. It gets their squared distances too. */
export function listWithin(
  tree: Tree,
  queries: Queries,
  block: Block,
  compute: Compute,
  radiusOf: (point: number) => number,
  choose: (point: number, found: Int32Array, squares: Float64Array) => ArrayLike<number>,
): Listed {
  const pointCount = tree.rows.length;
  const room = Math.min(pointCount, USUAL_ROOM);
  const usual = searcher(tree, Goal.Within, room, compute);
  const roomy = searcher(tree, Goal.Within, pointCount, compute, 1);
  const [points, sizes, members]: number[][] = [[], [], []];
  forEachGroup(queries, block, (group) => {
    group.forEach((point, i) => (usual.reaches[i] = (radiusOf(point) * TIED) ** 2 + Number.MIN_VALUE));
    const reaches = usual.reaches.slice();
    usual.search(group);
    group.forEach((point, i) => {
      let rows = usual.rows.subarray(i * room, (i + 1) * room);
      let squares = usual.distances.subarray(i * room);
      if (!rows.includes(-1)) {
        compute.checkpoint();
        roomy.reaches[0] = reaches[i];
        roomy.search(group.subarray(i, i + 1));
        [rows, squares] = [roomy.rows, roomy.distances];
      }
      const kept = choose(point, rows.subarray(0, rows.indexOf(-1)), squares);
      points.push(point);
      sizes.push(kept.length);
      for (let j = 0; j < kept.length; j++) members.push(kept[j]);
    });
    if (members.length / points.length > MOST_ENTRIES / pointCount)
      throw new InputError(
        'too-large',
        t('So many different rows are equally far apart that their neighbours cannot be listed. Use Auto.'),
      );
  });
  return { points, sizes, members: Int32Array.from(members) };
}

export function joinLists(blocks: Listed[], pointCount: number, compute: Compute): Lists {
  const starts = compute.ints(pointCount + 1);
  for (const { points, sizes } of blocks) points.forEach((point, i) => (starts[point + 1] = sizes[i]));
  for (let point = 0; point < pointCount; point++) starts[point + 1] += starts[point];
  const members = compute.ints(starts[pointCount]);
  for (const block of blocks) {
    compute.checkpoint();
    let from = 0;
    for (const point of block.points)
      for (let to = starts[point]; to < starts[point + 1]; to++) members[to] = block.members[from++];
  }
  return { starts, members };
}

/** Fills `means` with the mean of `values`, a line for each point, over a point's neighbours. Gives their number. */
export function meanOverNeighbors(
  { starts, members, copies }: Lists & { copies: Ints },
  point: number,
  values: Float64Array,
  means: Float64Array,
): number {
  const width = means.length;
  let size = copies[point] - 1;
  for (let slot = 0; slot < width; slot++) means[slot] = size * values[point * width + slot];
  for (let at = starts[point]; at < starts[point + 1]; at++) {
    const other = members[at];
    size += copies[other];
    for (let slot = 0; slot < width; slot++) means[slot] += copies[other] * values[other * width + slot];
  }
  for (let slot = 0; slot < width; slot++) means[slot] /= size;
  return size;
}
