import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { Measure, NodeField } from '../../compute/kernels/layout';
import { defineTask } from '../../compute/task';
import { indices } from '../../core/arrays';
import { type Points, selectPoints } from '../points';
import type { Space } from '../space';
import { castShadows, ownShadows, type Shadows } from './shadows';
import { type Sketches, sketchPoints, suitsSketches } from './sketches';

/** A k-d tree over some of a space's rows. */
export interface Tree {
  space: Space;
  /** The rows in tree order, in which each node is a run, and their points in that order. */
  rows: Ints;
  points: Points;
  /** Numbered like the space's rows. The pivots and boxes are theirs. */
  shadows: Shadows;
  /** `NodeField.Count` entries a node. Values below a node's pivot go to its first child. */
  nodes: Ints;
  pivots: Floats;
  /** Each node's lowest corner, then its highest. */
  boxes: Floats;
  /** Where each leaf's run ends, ascending. */
  leafEnds: Ints;
  leafSize: number;
  depth: number;
  sketches?: Sketches;
}

export function buildTree(
  space: Space,
  compute: Compute,
  members: Int32Array = indices(space.rowCount),
  shadows: Shadows = ownShadows(space),
): Tree {
  const leafSize = leafSizeFor(space);
  const rows = compute.ints(members);
  const nodes = [0, rows.length, 0, 0];
  const pivots: number[] = [];
  const depths = [1];
  const leafEnds: number[] = [];
  const { kernels } = compute;
  const { stride } = shadows.points;
  const work = compute.floats(kernels.splitWork(stride));

  for (let node = 0; node < depths.length; node++) {
    const at = node * NodeField.Count;
    const [start, end] = [nodes[at + NodeField.Start], nodes[at + NodeField.End]];
    pivots[node] = 0;
    if (end - start <= leafSize) {
      leafEnds.push(end);
      continue;
    }
    compute.checkpoint();
    const size = kernels.splitRows(
      shadows.ruler,
      shadows.points.values,
      rows.byteOffset + 4 * start,
      end - start,
      work,
    );
    nodes[at + NodeField.FirstChild] = depths.length;
    nodes[at + NodeField.SplitSlot] = work[0];
    pivots[node] = work[1];
    nodes.push(start, start + size, 0, 0, start + size, end, 0, 0);
    depths.push(depths[node] + 1, depths[node] + 1);
  }

  const points = selectPoints(space.points, rows, compute);
  const shape = {
    shadows,
    rows,
    nodes: compute.ints(nodes),
    boxes: compute.floats(2 * stride * pivots.length),
  };
  compute.parallel(boxLeaves, shape, pivots.length, Math.ceil(500_000 / (leafSize * stride)));
  boxBranches(shape);
  const sketches = suitsSketches(space) ? sketchPoints(points, space.ruler, compute) : undefined;
  return {
    ...shape,
    space,
    points,
    pivots: compute.floats(pivots),
    leafEnds: compute.ints(leafEnds).sort(),
    leafSize,
    depth: depths[depths.length - 1],
    sketches,
  };
}

/** For searches from each of its own rows, which repay casting shadows. Only `searcher` can walk it. */
export function buildShadowTree(space: Space, compute: Compute, members = indices(space.rowCount)): Tree {
  return buildTree(space, compute, members, castShadows(space, members.length, compute));
}

/** Scanning a leaf is cheap beside testing a box when it is screened, or when boxes rule out nothing. */
function leafSizeFor(space: Space): number {
  return suitsSketches(space) || space.measure > Measure.Minkowski ? 192 : space.points.stride > 4 ? 64 : 32;
}

/** How many of a tree's rows one query meets, if the tree prunes as little as it may. */
export function rowsVisited(space: Space, rowCount: number): number {
  if (space.measure > Measure.Minkowski) return rowCount;
  return Math.min(rowCount, 2 ** space.points.stride * leafSizeFor(space));
}

/** The same tree over its own rows alone, each numbered by its position in the tree. */
export function inTreeOrder(tree: Tree, compute: Compute): Tree {
  const { points } = tree;
  const space = { ...tree.space, rowCount: points.rowCount, points, coordinates: points };
  const isOwn = tree.shadows.points === tree.space.points;
  const shadows = {
    ...tree.shadows,
    points: isOwn ? points : selectPoints(tree.shadows.points, tree.rows, compute),
  };
  return { ...tree, space, shadows, rows: compute.ints(indices(points.rowCount)) };
}

/** The leaf that a row of the space falls into. */
export function leafOf({ shadows, nodes, pivots }: Tree, row: number): number {
  const { values, stride } = shadows.points;
  let node = 0;
  for (let child; (child = nodes[node * NodeField.Count + NodeField.FirstChild]) !== 0;) {
    node =
      child +
      Number(values[row * stride + nodes[node * NodeField.Count + NodeField.SplitSlot]] >= pivots[node]);
  }
  return node;
}

type Shape = Pick<Tree, 'shadows' | 'rows' | 'nodes' | 'boxes'>;

const boxLeaves = defineTask('tree.boxes', ({ shadows, rows, nodes, boxes }: Shape, block) => {
  const { values, stride, numberWidth } = shadows.points;
  for (let node = block.start; node < block.end; node++) {
    const at = node * NodeField.Count;
    if (nodes[at + NodeField.FirstChild] !== 0) continue;
    for (let slot = 0; slot < stride; slot++) {
      const margin = slot < numberWidth ? shadows.margin : 0;
      let low = Infinity;
      let high = -Infinity;
      for (let i = nodes[at + NodeField.Start], end = nodes[at + NodeField.End]; i < end; i++) {
        const value = values[rows[i] * stride + slot];
        if (value < low) low = value;
        if (value > high) high = value;
      }
      boxes[2 * node * stride + slot] = low - margin;
      boxes[(2 * node + 1) * stride + slot] = high + margin;
    }
  }
});

function boxBranches({ shadows, nodes, boxes }: Shape): void {
  const { stride } = shadows.points;
  for (let node = nodes.length / NodeField.Count - 1; node >= 0; node--) {
    const child = nodes[node * NodeField.Count + NodeField.FirstChild];
    if (child === 0) continue;
    const [own, first, second] = [node, child, child + 1].map((each) => 2 * each * stride);
    for (let low = 0, high = stride; low < stride; low++, high++) {
      boxes[own + low] = Math.min(boxes[first + low], boxes[second + low]);
      boxes[own + high] = Math.max(boxes[first + high], boxes[second + high]);
    }
  }
}
