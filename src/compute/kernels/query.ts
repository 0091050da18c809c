// The state of a search, and what each goal does with a row that comes within a query's reach.
import { float, int, setFloat, setInt } from './arrays';
import { boxBound } from './distances';
import { Goal } from './goal';
import { Measure } from './layout';

@unmanaged
export class Search {
  ruler: usize;
  measure: i32;
  rowBytes: usize;
  numberBytes: usize;
  /** The tree's rows in its own order, and which row of the space each is. */
  values: usize;
  rows: usize;
  /** What the pivots and boxes describe: a point for each row of the space, which may be the row itself. */
  shadowRuler: usize;
  shadowBytes: usize;
  shadowNumberBytes: usize;
  shadows: usize;
  nodes: usize;
  pivots: usize;
  boxes: usize;
  /** 0 without sketches. */
  panels: usize;
  frame: usize;
  sketchWidth: i32;
  goal: i32;
  count: i32;
  work: usize;
  /** For `Goal.Foreign`, by row and by node. A node's component is -1 if it holds several; its floor is its least. */
  components: usize;
  nodeComponents: usize;
  floors: usize;
  nodeFloors: usize;
}

@unmanaged
export class Query {
  row: i32;
  point: usize;
  shadow: usize;
  /** Its list so far, nearest first. */
  neighbors: usize;
  distances: usize;
  /** The reduced distance that a row must beat to get onto the list. */
  reach: f64;
  sketch: usize;
  /** Up to four tree positions that passed the screen, and wait to be measured together. */
  waiting: usize;
  waitingCount: i32;
  /** For `Goal.Within`: how long the list is. */
  found: i32;
  /** For `Goal.Foreign`. The group's first query of a component keeps the least reach of them all. */
  component: i32;
  floor: f64;
  leader: Query;
}

export function queryAt(list: usize, i: i32): Query {
  return changetype<Query>(int(list, i));
}

/** No row in the box is at a lower reduced distance. Boxes tell nothing about Gower's or a stored distance. */
// @inline
export function lowerBound(
  measure: i32,
  ruler: usize,
  point: usize,
  box: usize,
  numbers: usize,
  bytes: usize,
): f64 {
  if (measure <= Measure.HalfSquared) return boxBound(Measure.Euclidean, ruler, point, box, numbers, bytes);
  return measure <= Measure.Minkowski ? boxBound(measure, ruler, point, box, numbers, bytes) : 0;
}

/** Empties the list of the group's query number `i`. */
export function openList(search: Search, group: usize, i: i32, reach: f64): void {
  const query = queryAt(group, i);
  query.reach = reach;
  query.found = 0;
  if (search.goal === Goal.Within) return;
  for (let rank = 0; rank < search.count; rank++) setFloat(query.distances, rank, reach);
  if (search.goal !== Goal.Foreign) return;
  query.component = int(search.components, query.row);
  query.floor = float(search.floors, query.row);
  let first = 0;
  while (queryAt(group, first).component !== query.component) first++;
  query.leader = queryAt(group, first);
  setInt(query.neighbors, 0, -1);
}

export function closeList(search: Search, query: Query): void {
  if (search.goal === Goal.Within && query.found < search.count) setInt(query.neighbors, query.found, -1);
  if (search.goal === Goal.Foreign && query.leader.reach < float(query.distances, 0)) {
    setInt(query.neighbors, 0, -1);
    setFloat(query.distances, 0, query.leader.reach);
  }
}

// @inline
export function admit(search: Search, query: Query, position: i32, distance: f64): void {
  const row = int(search.rows, position);
  if (row === query.row) return;
  if (search.goal === Goal.Nearest) insertInOrder(search, query, row, distance);
  else if (search.goal === Goal.Within) append(search, query, row, distance);
  else if (int(search.components, row) !== query.component) offerForeign(search, query, row, distance);
}

// @inline
function insertInOrder(search: Search, query: Query, row: i32, distance: f64): void {
  const distances = query.distances;
  const neighbors = query.neighbors;
  let rank = search.count - 1;
  for (; rank > 0 && float(distances, rank - 1) > distance; rank--) {
    setFloat(distances, rank, float(distances, rank - 1));
    setInt(neighbors, rank, int(neighbors, rank - 1));
  }
  setFloat(distances, rank, distance);
  setInt(neighbors, rank, row);
  query.reach = float(distances, search.count - 1);
}

// @inline
function append(search: Search, query: Query, row: i32, distance: f64): void {
  setFloat(query.distances, query.found, distance);
  setInt(query.neighbors, query.found++, row);
  if (query.found === search.count) query.reach = 0;
}

// @inline
function offerForeign(search: Search, query: Query, row: i32, distance: f64): void {
  const floor = float(search.floors, row);
  let weight = distance > floor ? distance : floor;
  if (weight < query.floor) weight = query.floor;
  if (weight >= query.leader.reach) return;
  setFloat(query.distances, 0, weight);
  setInt(query.neighbors, 0, row);
  query.reach = query.leader.reach = weight;
}

/** Keeps the queries for which a node holds a foreign row whose floor is within reach. */
export function keepForeign(search: Search, node: i32, candidates: usize, count: i32, kept: usize): i32 {
  const component = int(search.nodeComponents, node);
  const floor = float(search.nodeFloors, node);
  let size = 0;
  for (let i = 0; i < count; i++) {
    const query = queryAt(candidates, i);
    const reach = (query.reach = query.leader.reach);
    setInt(kept, size, changetype<i32>(query));
    size += (<i32>(query.component !== component)) & (<i32>(floor < reach)) & (<i32>(query.floor < reach));
  }
  return size;
}
