import type { WeightedGraph } from './weighted-graph';

const MOST_PASSES = 4;
/** A pass gives up after this many moves that bring no lighter cut, or a quarter of the nodes if that is fewer. */
const PATIENCE = 60;
const NEGLIGIBLE = 1e-9;

/**
 * Fiduccia and Mattheyses's refinement, in place. A pass moves the border's best node across, each at most once and
 * even at a loss, and then goes back to the lightest cut that it met. Each side keeps `least` rows.
 */
export function refineCut(graph: WeightedGraph, sides: Uint8Array, least: number): Uint8Array {
  const { sizes, starts, targets, weights } = graph;
  const patience = Math.min(PATIENCE, 2 + sizes.length / 4);
  const gains = new Float64Array(sizes.length);
  const rowsOn = [0, 0];
  const isListed = new Uint8Array(sizes.length);
  const border: number[] = [];
  const list = (node: number): void => {
    if (!isListed[node]) border.push(node);
    isListed[node] = 1;
  };
  const move = (node: number): void => {
    rowsOn[sides[node]] -= sizes[node];
    rowsOn[(sides[node] ^= 1)] += sizes[node];
    gains[node] = -gains[node];
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
      gains[targets[edge]] += (sides[targets[edge]] === sides[node] ? -2 : 2) * weights[edge];
      list(targets[edge]);
    }
  };

  for (let node = 0; node < sizes.length; node++) {
    rowsOn[sides[node]] += sizes[node];
    for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
      const crosses = sides[targets[edge]] !== sides[node];
      gains[node] += crosses ? weights[edge] : -weights[edge];
      if (crosses) list(node);
    }
  }

  const movedIn = new Uint8Array(sizes.length);
  for (let pass = 1, bestGain = Infinity; pass <= MOST_PASSES && bestGain > 0; pass++) {
    const sinceBest: number[] = [];
    bestGain = 0;
    for (let gain = 0; sinceBest.length < patience;) {
      let best = -1;
      for (const node of border) {
        if (best >= 0 && gains[node] <= gains[best]) continue;
        if (movedIn[node] < pass && rowsOn[sides[node]] - sizes[node] >= least) best = node;
      }
      if (best < 0) break;
      gain += gains[best];
      move(best);
      movedIn[best] = pass;
      sinceBest.push(best);
      if (gain <= bestGain + NEGLIGIBLE) continue;
      bestGain = gain;
      sinceBest.length = 0;
    }
    sinceBest.forEach(move);
  }
  return sides;
}
