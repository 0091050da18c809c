import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { indices } from '../../core/arrays';
import { measureFrom, type Space } from '../space';
import { growForest } from './boruvka';
import { buildDistinctTree, type DistinctTree } from './distinct-tree';
import { reduceDistance } from './radius';

/** Edges between rows, by rising weight. */
export interface SpanningTree {
  from: Int32Array;
  to: Int32Array;
  weights: Float64Array;
}

/**
 * The lightest edges that join all rows, in linear memory. With core distances, which copies of a row must share,
 * an edge weighs its mutual reachability: its length or either row's core distance, whichever is most.
 */
export function minimumSpanningTree(space: Space, compute: Compute, coreDistances?: Floats): SpanningTree {
  return compute.scratch(() => {
    const distinct = compute.phase(0, 0.05, () => buildDistinctTree(space, compute));
    const cores = Float64Array.from(distinct.firstRows, (row) => coreDistances?.[row] ?? 0);
    return compute.phase(0.05, 1, () => spanPoints(distinct, cores, compute));
  });
}

/** The same from a tree that is built already, with a core distance for each of its points. */
export function spanPoints(
  { tree, firstRows, pointOf }: DistinctTree,
  cores: Float64Array,
  compute: Compute,
): SpanningTree {
  const edgeCount = pointOf.length - 1;
  const [from, to] = [new Int32Array(edgeCount), new Int32Array(edgeCount)];
  const [lengths, weights] = [new Float64Array(edgeCount), new Float64Array(edgeCount)];
  let edge = 0;
  const add = (a: number, b: number, length: number): void => {
    from[edge] = a;
    to[edge] = b;
    lengths[edge] = length;
    weights[edge++] = Math.max(length, cores[pointOf[a]], cores[pointOf[b]]);
  };
  pointOf.forEach((point, row) => firstRows[point] !== row && add(firstRows[point], row, 0));
  compute.scratch(() => {
    const floors = compute.floats(cores.map((core) => reduceDistance(tree.space, core)));
    const forest = growForest(tree, floors, Infinity, compute);
    const length = compute.floats(1);
    forest.from.forEach((a, i) => {
      if (i % 16_384 === 0) compute.checkpoint();
      const b = forest.to[i];
      add(
        firstRows[a],
        firstRows[b],
        measureFrom(tree.space, a, { start: b, end: b + 1 }, length, compute)[0],
      );
    });
  });

  return sortEdges({ from, to, weights }, lengths, compute);
}

/** Ties go by length, so a row that reaches two groups at its own core distance joins the nearer one first. */
function sortEdges(
  { from, to, weights }: SpanningTree,
  lengths: Float64Array,
  compute: Compute,
): SpanningTree {
  let comparisons = 0;
  const order = indices(weights.length).sort((a, b) => {
    if (++comparisons % 65_536 === 0) compute.checkpoint();
    return weights[a] - weights[b] || lengths[a] - lengths[b];
  });
  return {
    from: order.map((i) => from[i]),
    to: order.map((i) => to[i]),
    weights: weights.map((_, i) => weights[order[i]]),
  };
}
