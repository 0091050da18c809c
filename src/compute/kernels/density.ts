// The OPTICS ordering. Each node of the tree knows the least and the greatest reachability of its waiting rows: the
// least names the next row, and the greatest spares the nodes in which that row can improve nothing.
import { float, int, setFloat, setInt } from './arrays';
import { finishDistances, reducedDistances } from './distances';
import { NodeField } from './layout';
import { lowerBound, Search } from './query';

@unmanaged
class Walk {
  search: Search;
  /** By position in the tree. */
  reaches: usize;
  predecessors: usize;
  /** By node: the position of its next row or -1, and its greatest reachability. */
  nexts: usize;
  greatest: usize;
  /** The row being taken. */
  position: i32;
  point: usize;
  core: f64;
}

/** The reachability of a row that waits no longer. */
const TAKEN: f64 = -1;

export function walkBytes(): usize {
  return (offsetof<Walk>() + 7) & ~7;
}

/** `reaches` starts at infinity. */
export function beginWalk(
  state: usize,
  search: usize,
  reaches: usize,
  predecessors: usize,
  nexts: usize,
  greatest: usize,
  nodeCount: i32,
): void {
  const walk = changetype<Walk>(state);
  walk.search = changetype<Search>(search);
  walk.reaches = reaches;
  walk.predecessors = predecessors;
  walk.nexts = nexts;
  walk.greatest = greatest;
  for (let node = nodeCount - 1; node >= 0; node--) summarize(walk, node);
}

/** Takes the rows at the places from `start` to `end` of the ordering. Each point's core distance is used up. */
export function walkRows(
  state: usize,
  pointOf: usize,
  cores: usize,
  start: i32,
  end: i32,
  order: usize,
  heights: usize,
  predecessors: usize,
): void {
  const walk = changetype<Walk>(state);
  const search = walk.search;
  for (let place = start; place < end; place++) {
    const position = (walk.position = int(walk.nexts, 0));
    const row = int(search.rows, position);
    setInt(order, place, row);
    setFloat(heights, place, float(walk.reaches, position));
    setInt(predecessors, place, int(walk.predecessors, position));
    setFloat(walk.reaches, position, TAKEN);
    walk.point = search.values + <usize>position * search.rowBytes;
    walk.core = float(cores, int(pointOf, row));
    // Its copies can reach nothing that it didn't.
    setFloat(cores, int(pointOf, row), Infinity);
    relax(walk, 0, place);
  }
}

/** Lowers the reachabilities in a node from the row at `place`, and says whether anything changed. */
function relax(walk: Walk, node: i32, place: i32): bool {
  const search = walk.search;
  const fields = search.nodes + ((<usize>node * NodeField.Count) << 2);
  const start = int(fields, NodeField.Start);
  const end = int(fields, NodeField.End);
  const child = int(fields, NodeField.FirstChild);
  let changed = walk.position >= start && walk.position < end;
  const improves = mayImprove(walk, node);
  if (!changed && !improves) return false;

  if (child !== 0) {
    if (relax(walk, child, place)) changed = true;
    if (relax(walk, child + 1, place)) changed = true;
  } else if (improves) {
    const lengths = search.work;
    const core = walk.core;
    const reaches = walk.reaches;
    reducedDistances(
      search.ruler,
      walk.point,
      search.values + <usize>start * search.rowBytes,
      0,
      end - start,
      lengths,
    );
    finishDistances(search.ruler, lengths, end - start);
    for (let position = start; position < end; position++) {
      const length = float(lengths, position - start);
      if (length >= float(reaches, position) || core >= float(reaches, position)) continue;
      setFloat(reaches, position, max(length, core));
      setInt(walk.predecessors, position, place);
      changed = true;
    }
  }
  if (changed) summarize(walk, node);
  return changed;
}

// @inline
function mayImprove(walk: Walk, node: i32): bool {
  const search = walk.search;
  const greatest = float(walk.greatest, node);
  if (walk.core >= greatest) return false;
  const box = search.boxes + <usize>node * (search.rowBytes << 1);
  setFloat(
    search.work,
    0,
    lowerBound(search.measure, search.ruler, walk.point, box, search.numberBytes, search.rowBytes),
  );
  finishDistances(search.ruler, search.work, 1);
  return float(search.work, 0) < greatest;
}

function summarize(walk: Walk, node: i32): void {
  const fields = walk.search.nodes + ((<usize>node * NodeField.Count) << 2);
  const child = int(fields, NodeField.FirstChild);
  let next = -1;
  let greatest = TAKEN;
  if (child !== 0) {
    next = sooner(walk, int(walk.nexts, child), int(walk.nexts, child + 1));
    greatest = max(float(walk.greatest, child), float(walk.greatest, child + 1));
  } else {
    for (let position = int(fields, NodeField.Start); position < int(fields, NodeField.End); position++) {
      const reach = float(walk.reaches, position);
      if (reach === TAKEN) continue;
      next = sooner(walk, next, position);
      if (reach > greatest) greatest = reach;
    }
  }
  setInt(walk.nexts, node, next);
  setFloat(walk.greatest, node, greatest);
}

/** Of two positions, either of which may be -1, the more reachable; or else the earlier row. */
// @inline
function sooner(walk: Walk, a: i32, b: i32): i32 {
  if (a < 0 || b < 0) return max(a, b);
  const first = float(walk.reaches, a);
  const second = float(walk.reaches, b);
  if (first !== second) return first < second ? a : b;
  return int(walk.search.rows, a) < int(walk.search.rows, b) ? a : b;
}
