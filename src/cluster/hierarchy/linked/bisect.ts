// Multilevel bisection (Karypis and Kumar 1998): shrink the graph, cut the small one, and refine on the way back.
import { argMax, indices } from '../../../core/arrays';
import { type Random, randomIndex, shuffle } from '../../../core/random';
import { sum } from '../../../core/statistics';
import { refineCut } from './refine-cut';
import { contract, edgesAcross, type WeightedGraph } from './weighted-graph';

/** Each side keeps at least this share of the rows. */
const LEAST_SHARE = 0.25;
const COARSEST_NODES = 24;
const STARTS = 8;

/** Each node's side, 0 or 1, of a light and balanced cut through two or more nodes. */
export function bisect(graph: WeightedGraph, random: Random): Uint8Array {
  const { sizes } = graph;
  const total = sum(sizes);
  const least = Math.ceil(LEAST_SHARE * total);
  if (sizes.length > COARSEST_NODES) {
    const { pairOf, count } = matchHeavyEdges(graph, total / 8, random);
    if (count < 0.95 * sizes.length) {
      const coarse = bisect(contract(graph, pairOf, count), random);
      const sides = new Uint8Array(pairOf.map((pair) => coarse[pair]));
      return refineCut(graph, sides, least);
    }
  }
  const cuts = Array.from({ length: STARTS }, () =>
    refineCut(graph, growSide(graph, randomIndex(random, sizes.length), least), least),
  );
  return cuts[argMax(cuts.map((sides) => -edgesAcross(graph, sides).weight))];
}

/** Pairs each node with the free neighbour that it is most strongly tied to, up to `most` rows a pair. */
function matchHeavyEdges(
  { sizes, starts, targets, weights }: WeightedGraph,
  most: number,
  random: Random,
): { pairOf: Int32Array; count: number } {
  const pairOf = new Int32Array(sizes.length).fill(-1);
  let count = 0;
  for (const node of shuffle(random, indices(sizes.length))) {
    if (pairOf[node] >= 0) continue;
    let partner = node;
    for (let edge = starts[node], heaviest = 0; edge < starts[node + 1]; edge++) {
      const other = targets[edge];
      if (pairOf[other] >= 0 || weights[edge] <= heaviest || sizes[node] + sizes[other] > most) continue;
      heaviest = weights[edge];
      partner = other;
    }
    pairOf[node] = pairOf[partner] = count++;
  }
  return { pairOf, count };
}

/** Spreads side 1 breadth first from a node until it has `least` rows. */
function growSide({ sizes, starts, targets }: WeightedGraph, first: number, least: number): Uint8Array {
  const sides = new Uint8Array(sizes.length);
  const waiting = [first];
  for (let at = 0, size = 0; size < least; at++) {
    if (at === waiting.length) waiting.push(sides.indexOf(0));
    const node = waiting[at];
    if (sides[node]) continue;
    sides[node] = 1;
    size += sizes[node];
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) waiting.push(targets[edge]);
  }
  return sides;
}
