import type { Pair } from '../core/pairs';
import { groupsOf } from './groups';

const MAX_SWEEPS = 20;

/**
 * The pairs that contradict the rest. Each group that holds a "different" pair is split into the parts that agree
 * with the most answers, and the pairs that disagree with those parts are given back.
 */
export function contradictions<Each extends Pair>(pairs: Each[]): Each[] {
  return groupsOf(pairs)
    .filter(({ foes }, group) => foes.includes(group))
    .flatMap(({ rows }) => {
      const members = new Set(rows);
      const inside = pairs.filter(({ a, b }) => members.has(a) && members.has(b));
      const parts = splitIntoParts(rows, inside);
      return inside.filter(({ a, b, same }) => same !== (parts.get(a) === parts.get(b)));
    });
}

/** Greedy correlation clustering (Bansal, Blum and Chawla 2004): "same" scores 1, and "different" -1. */
function splitIntoParts(rows: number[], pairs: Pair[]): Map<number, number> {
  const links = new Map(rows.map((row) => [row, [] as [number, number][]]));
  for (const { a, b, same } of pairs) {
    links.get(a)?.push([b, same ? 1 : -1]);
    links.get(b)?.push([a, same ? 1 : -1]);
  }
  const parts = new Map(rows.map((row) => [row, row]));
  const partOf = (row: number): number => parts.get(row) ?? row;

  /** Moves some rows of one part to the part that they score highest with, if that beats staying. */
  const move = (some: number[], toStay: (scores: Map<number, number>) => number): boolean => {
    const scores = new Map<number, number>();
    for (const [other, score] of some.flatMap((row) => links.get(row) ?? []))
      scores.set(partOf(other), (scores.get(partOf(other)) ?? 0) + score);
    let [best, bar] = [partOf(some[0]), toStay(scores)];
    for (const [part, score] of scores)
      if (part !== partOf(some[0]) && score > bar) [best, bar] = [part, score];
    const moves = best !== partOf(some[0]);
    for (const row of some) parts.set(row, best);
    return moves;
  };

  for (let sweep = 0, moved = true; moved && sweep < MAX_SWEEPS; sweep++) {
    moved = false;
    for (const row of rows) moved = move([row], (scores) => scores.get(partOf(row)) ?? 0) || moved;
    const members = new Map<number, number[]>();
    for (const row of rows)
      (members.get(partOf(row)) ?? members.set(partOf(row), []).get(partOf(row)))?.push(row);
    for (const [part, own] of members) {
      if (!move(own, () => 0)) continue;
      members.get(partOf(own[0]))?.push(...own);
      members.delete(part);
      moved = true;
    }
  }
  return parts;
}
