import type { Pair } from '../core/pairs';
import { UnionFind } from '../core/union-find';

/** Rows that chains of "same" pairs join, in order of their first mention. A row with no such pair is a group of one. */
export interface Group {
  rows: number[];
  /** The group at the other end of each of its "different" pairs. */
  foes: number[];
}

/** Only rows that a pair names are in a group. */
export function groupsOf(pairs: Pair[]): Group[] {
  const marked = markedRows(pairs);
  const places = new Map(marked.map((row, place) => [row, place]));
  const sets = new UnionFind(marked.length);
  const rootOf = (row: number): number => sets.find(places.get(row) ?? 0);
  for (const { a, b, same } of pairs) if (same) sets.union(rootOf(a), rootOf(b));

  const groups: Group[] = [];
  const numbers = new Int32Array(marked.length).fill(-1);
  for (const row of marked) {
    if (numbers[rootOf(row)] < 0) numbers[rootOf(row)] = groups.push({ rows: [], foes: [] }) - 1;
    groups[numbers[rootOf(row)]].rows.push(row);
  }
  for (const { a, b } of pairs.filter(({ same }) => !same)) {
    const [first, second] = [numbers[rootOf(a)], numbers[rootOf(b)]];
    groups[first].foes.push(second);
    groups[second].foes.push(first);
  }
  return groups;
}

export function markedRows(pairs: Pair[]): number[] {
  return [...new Set(pairs.flatMap(({ a, b }) => [a, b]))];
}

/** Groups that are all known to differ from each other, gathered greedily from the largest. */
export function distinctGroups(groups: Group[]): number[] {
  const chosen: number[] = [];
  for (const group of [...groups.keys()].sort((a, b) => groups[b].rows.length - groups[a].rows.length)) {
    const foes = new Set(groups[group].foes);
    if (chosen.every((other) => foes.has(other))) chosen.push(group);
  }
  return chosen;
}
