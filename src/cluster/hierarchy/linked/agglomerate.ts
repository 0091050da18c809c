import type { Compute } from '../../../compute/compute';
import { indices } from '../../../core/arrays';
import { NodeQueue } from '../queue';

/** What a method knows of its numbered clusters. */
export interface Affinities {
  count: number;
  /** How good a merge would be, which no other merge may change. 0 if nothing links the two. */
  score(a: number, b: number): number;
  /** The union keeps the number `kept`. */
  unite(kept: number, gone: number): void;
}

export interface Merge {
  kept: number;
  gone: number;
  score: number;
}

/**
 * Merges the pair with the best score until no two clusters are linked. A cluster makes its offer only to those
 * older than itself, so the offer can only get worse, and need not be checked until it heads the queue.
 */
export function agglomerate(affinities: Affinities, compute: Compute): Merge[] {
  const { count } = affinities;
  const merges: Merge[] = [];
  const oldestFirst = [...indices(count)];
  const queue = new NodeQueue(count);
  const offers: (Merge & { madeAt: number })[] = [];
  const changedAt = new Int32Array(count);
  let waiting = 0;

  const makeOffer = (kept: number): void => {
    compute.progress(merges.length / count);
    const best = { kept, gone: kept, score: 0, madeAt: merges.length };
    for (let at = 0; oldestFirst[at] !== kept; at++) {
      const score = affinities.score(kept, oldestFirst[at]);
      if (score <= best.score) continue;
      best.score = score;
      best.gone = oldestFirst[at];
    }
    if (best.score === 0) return;
    offers[kept] = best;
    queue.push(kept, -best.score);
    waiting++;
  };

  oldestFirst.forEach(makeOffer);
  for (; waiting > 0; waiting--) {
    const { kept, gone, score, madeAt } = offers[queue.pop()];
    if (changedAt[kept] > madeAt) continue;
    if (changedAt[gone] <= madeAt) {
      affinities.unite(kept, gone);
      changedAt[kept] = changedAt[gone] = merges.push({ kept, gone, score });
      for (const cluster of [kept, gone]) oldestFirst.splice(oldestFirst.indexOf(cluster), 1);
      oldestFirst.push(kept);
    }
    makeOffer(kept);
  }
  return merges;
}

/** The cluster that each of the first `count` is in after these merges. */
export function ownersAfter(merges: Merge[], count: number): Int32Array {
  const owners = indices(count);
  for (const { kept, gone } of merges.toReversed()) owners[gone] = owners[kept];
  return owners;
}
