// Clusters that are still to be merged sit side by side in places 0 up to `count`. A *line* holds the cost of
// merging one of them with each.
import { float, int, setFloat, setInt } from './arrays';
import { reducedDistances } from './distances';
import { rowBytes } from './ruler';

/** Fills a shortlist with the cheapest of the clusters that are older than the one at `place`. */
export function shortlistFromLine(
  line: usize,
  nodes: usize,
  count: i32,
  place: i32,
  partners: usize,
  costs: usize,
  length: i32,
): void {
  const own = int(nodes, place);
  let bar = float(costs, length - 1);
  for (let other = 0; other < count; other++) {
    const cost = float(line, other);
    if (cost < bar && int(nodes, other) < own) bar = admit(partners, costs, length, int(nodes, other), cost);
  }
}

/** The same from the clusters' means: squared distances, which for Ward's linkage grow with the sizes. */
export function shortlistFromMeans(
  ruler: usize,
  means: usize,
  sizes: usize,
  isWard: bool,
  work: usize,
  nodes: usize,
  count: i32,
  place: i32,
  partners: usize,
  costs: usize,
  length: i32,
): void {
  const own = int(nodes, place);
  const size = float(sizes, place);
  reducedDistances(ruler, means + <usize>place * rowBytes(ruler), means, 0, count, work);
  let bar = float(costs, length - 1);
  for (let other = 0; other < count; other++) {
    let cost = float(work, other);
    if (cost >= bar || int(nodes, other) >= own) continue;
    if (isWard) cost *= (2 * size * float(sizes, other)) / (size + float(sizes, other));
    if (cost < bar) bar = admit(partners, costs, length, int(nodes, other), cost);
  }
}

/** Gives the cost that the next partner has to beat. */
function admit(partners: usize, costs: usize, length: i32, partner: i32, cost: f64): f64 {
  let rank = length - 1;
  for (; rank > 0 && float(costs, rank - 1) > cost; rank--) {
    setFloat(costs, rank, float(costs, rank - 1));
    setInt(partners, rank, int(partners, rank - 1));
  }
  setFloat(costs, rank, cost);
  setInt(partners, rank, partner);
  return float(costs, length - 1);
}

/** Turns `line` into that of the union (Lance and Williams 1967), of which `other` has this share of the rows. */
export function uniteLines(line: usize, other: usize, share: f64, isComplete: bool, count: i32): void {
  const weight = f64x2.splat(share);
  for (let at: usize = 0; at < (<usize>count) << 3; at += 16) {
    const a = v128.load(line + at);
    const b = v128.load(other + at);
    v128.store(line + at, isComplete ? f64x2.pmax(a, b) : f64x2.add(a, f64x2.mul(weight, f64x2.sub(b, a))));
  }
}

/** Completes the line of the cluster at `place` from the stored `lines`, whose clusters are at `owners`. */
export function readColumn(lines: usize, owners: usize, lineCount: i32, place: i32, line: usize): void {
  for (let i = 0; i < lineCount; i++) setFloat(line, int(owners, i), float(<usize>int(lines, i), place));
}

/** Copies the `line` of the cluster at `place` into the stored lines, and moves their `last` entry to `freed`. */
export function writeColumn(
  lines: usize,
  owners: usize,
  lineCount: i32,
  place: i32,
  line: usize,
  freed: i32,
  last: i32,
): void {
  for (let i = 0; i < lineCount; i++) {
    const stored = <usize>int(lines, i);
    setFloat(stored, place, float(line, int(owners, i)));
    setFloat(stored, freed, float(stored, last));
  }
}
