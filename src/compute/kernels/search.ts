// Nearest neighbours in a k-d tree. Queries that lie close together walk the tree as one group, so a leaf is
// loaded once for all of them.
import { float, int, setInt } from './arrays';
import { reducedDistances } from './distances';
import { Goal } from './goal';
import { NodeField } from './layout';
import { admit, closeList, keepForeign, lowerBound, openList, Query, queryAt, Search } from './query';
import { measureOf, numberBytes, rowBytes } from './ruler';
import { passMark, screenPanel, sketchRow, sketchWords } from './sketch';

export function searchBytes(): usize {
  return offsetof<Search>();
}

export function queryBytes(sketchWidth: i32): usize {
  return (offsetof<Query>() + 16 + ((<usize>sketchWords(sketchWidth)) << 2) + 4 + 7) & ~7;
}

/** `work` holds a float for each row of the largest leaf, and for each coordinate of a sketch. */
export function beginSearch(
  state: usize,
  ruler: usize,
  values: usize,
  rows: usize,
  shadowRuler: usize,
  shadows: usize,
  nodes: usize,
  pivots: usize,
  boxes: usize,
  panels: usize,
  frame: usize,
  sketchWidth: i32,
  goal: i32,
  count: i32,
  work: usize,
): void {
  const search = changetype<Search>(state);
  search.ruler = ruler;
  search.measure = measureOf(ruler);
  search.rowBytes = rowBytes(ruler);
  search.numberBytes = numberBytes(ruler);
  search.values = values;
  search.rows = rows;
  search.shadowRuler = shadowRuler;
  search.shadowBytes = rowBytes(shadowRuler);
  search.shadowNumberBytes = numberBytes(shadowRuler);
  search.shadows = shadows;
  search.nodes = nodes;
  search.pivots = pivots;
  search.boxes = boxes;
  search.panels = panels;
  search.frame = frame;
  search.sketchWidth = sketchWidth;
  search.goal = goal;
  search.count = count;
  search.work = work;
}

export function setComponents(
  state: usize,
  components: usize,
  nodeComponents: usize,
  floors: usize,
  nodeFloors: usize,
): void {
  const search = changetype<Search>(state);
  search.components = components;
  search.nodeComponents = nodeComponents;
  search.floors = floors;
  search.nodeFloors = nodeFloors;
}

/**
 * Fills in a list of rows and reduced distances for each of a group of the space's rows, none on its own list.
 * Only rows nearer than a query's entry in `reaches` are listed.
 * `records` has room for their queries, and `lists` for a pointer to each at every depth of the tree.
 */
export function searchGroup(
  state: usize,
  spaceValues: usize,
  group: usize,
  size: i32,
  reaches: usize,
  neighbors: usize,
  distances: usize,
  records: usize,
  lists: usize,
): void {
  const search = changetype<Search>(state);
  for (let i = 0; i < size; i++) {
    const record = records + <usize>i * queryBytes(search.sketchWidth);
    const query = changetype<Query>(record);
    query.row = int(group, i);
    query.point = spaceValues + <usize>query.row * search.rowBytes;
    query.shadow = search.shadows + <usize>query.row * search.shadowBytes;
    query.neighbors = neighbors + ((<usize>i * search.count) << 2);
    query.distances = distances + ((<usize>i * search.count) << 3);
    query.waiting = record + offsetof<Query>();
    query.waitingCount = 0;
    query.sketch = query.waiting + 16;
    setInt(lists, i, <i32>record);
    openList(search, lists, i, float(reaches, i));
    if (search.panels) {
      sketchRow(search.ruler, search.frame, query.point, search.sketchWidth, search.work, query.sketch, 4);
      updateMark(search, query);
    }
  }
  visit(search, 0, lists, size);
  for (let i = 0; i < size; i++) measureWaiting(search, queryAt(lists, i));
  for (let i = 0; i < size; i++) closeList(search, queryAt(lists, i));
}

function visit(search: Search, node: i32, candidates: usize, candidateCount: i32): void {
  const queries = candidates + ((<usize>candidateCount) << 2);
  if (search.goal === Goal.Foreign) {
    candidateCount = keepForeign(search, node, candidates, candidateCount, queries);
    candidates = queries;
  }
  const size = keepWithinReach(search, node, candidates, candidateCount, queries);
  if (size === 0) return;

  const fields = search.nodes + ((<usize>node * NodeField.Count) << 2);
  const firstChild = int(fields, NodeField.FirstChild);
  if (firstChild !== 0) {
    const guide = queryAt(queries, size >> 1).shadow;
    const nearer = <i32>(float(guide, int(fields, NodeField.SplitSlot)) >= float(search.pivots, node));
    visit(search, firstChild + nearer, queries, size);
    visit(search, firstChild + 1 - nearer, queries, size);
  } else if (search.panels) {
    screenLeaf(search, int(fields, NodeField.Start), int(fields, NodeField.End), queries, size);
    // One row may end these searches, so it mustn't wait for three more.
    if (search.goal !== Goal.Nearest)
      for (let i = 0; i < size; i++) measureWaiting(search, queryAt(queries, i));
  } else {
    measureLeaf(search, int(fields, NodeField.Start), int(fields, NodeField.End), queries, size);
  }
}

// @inline
function keepWithinReach(search: Search, node: i32, candidates: usize, count: i32, kept: usize): i32 {
  const measure = search.measure;
  const ruler = search.shadowRuler;
  const bytes = search.shadowBytes;
  const numbers = search.shadowNumberBytes;
  const box = search.boxes + <usize>node * (bytes << 1);
  const fields = search.nodes + ((<usize>node * NodeField.Count) << 2);
  const first = search.values + <usize>int(fields, NodeField.Start) * search.rowBytes;
  const span = <usize>(int(fields, NodeField.End) - int(fields, NodeField.Start)) * search.rowBytes;
  let size = 0;
  for (let i = 0; i < count; i++) {
    const query = queryAt(candidates, i);
    // No bound is needed for a query that has finished, or whose point is one of the node's own.
    let bound: f64 = 0;
    if (query.reach > 0 && query.point - first >= span)
      bound = lowerBound(measure, ruler, query.shadow, box, numbers, bytes);
    setInt(kept, size, changetype<i32>(query));
    size += <i32>(bound < query.reach);
  }
  return size;
}

function measureLeaf(search: Search, start: i32, end: i32, queries: usize, size: i32): void {
  const leaf = search.values + <usize>start * search.rowBytes;
  const measured = search.work;
  for (let i = 0; i < size; i++) {
    const query = queryAt(queries, i);
    if (search.goal === Goal.Foreign && query.floor >= query.leader.reach) continue;
    reducedDistances(search.ruler, query.point, leaf, 0, end - start, measured);
    for (let j = 0; j < end - start; j++) {
      if (float(measured, j) < query.reach) admit(search, query, start + j, float(measured, j));
    }
  }
}

function screenLeaf(search: Search, start: i32, end: i32, queries: usize, size: i32): void {
  const bytes = (<usize>sketchWords(search.sketchWidth)) << 2;
  for (let i = 0; i < size; i += 4) {
    const a = queryAt(queries, i).sketch;
    const b = queryAt(queries, min(i + 1, size - 1)).sketch;
    const c = queryAt(queries, min(i + 2, size - 1)).sketch;
    const d = queryAt(queries, min(i + 3, size - 1)).sketch;
    const realQueries = u32.MAX_VALUE >> (max(0, i + 4 - size) << 3);
    let panel = search.panels + <usize>(start & ~7) * bytes;
    for (let first = start & ~7; first < end; first += 8, panel += bytes << 3) {
      let passed = screenPanel(panel, bytes, false, a, b, c, d) & realQueries;
      for (; passed !== 0; passed &= passed - 1) {
        const bit = <i32>ctz(passed);
        const position = first + (bit & 7);
        if (position < start || position >= end) continue;
        const query = queryAt(queries, i + (bit >> 3));
        setInt(query.waiting, query.waitingCount++, position);
        if (query.waitingCount === 4) measureWaiting(search, query);
      }
    }
  }
}

function measureWaiting(search: Search, query: Query): void {
  if (query.waitingCount === 0) return;
  reducedDistances(search.ruler, query.point, search.values, query.waiting, query.waitingCount, search.work);
  for (let i = 0; i < query.waitingCount; i++) {
    if (float(search.work, i) < query.reach)
      admit(search, query, int(query.waiting, i), float(search.work, i));
  }
  query.waitingCount = 0;
  updateMark(search, query);
}

function updateMark(search: Search, query: Query): void {
  const width = search.sketchWidth;
  setInt(query.sketch, sketchWords(width), passMark(search.frame, width, query.reach));
}
