// Clusters that are still to be merged sit side by side in places 0 up to `count`. A *line* holds the cost of
// merging one of them with each, and Infinity at its own place.
import { float, int, setFloat } from './arrays';

/** The first place of the lowest cost. */
export function cheapestPlace(line: usize, count: i32): i32 {
  let best = 0;
  let bar = f64x2.splat(float(line, 0));
  for (let start = 0; start < count; start += 8) {
    const at = line + ((<usize>start) << 3);
    const front = f64x2.pmin(v128.load(at), v128.load(at, 16));
    const back = f64x2.pmin(v128.load(at, 32), v128.load(at, 48));
    if (start + 8 <= count && !v128.any_true(f64x2.lt(f64x2.pmin(front, back), bar))) continue;
    for (let place = start; place < min(count, start + 8); place++) {
      if (float(line, place) < float(line, best)) best = place;
    }
    bar = f64x2.splat(float(line, best));
  }
  return best;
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

/** Moves a point of `count` numbers, an even count, this share of the way to `target`. */
export function moveTowards(point: usize, target: usize, share: f64, count: i32): void {
  uniteLines(point, target, share, false, count);
}
