import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { Goal } from '../../compute/kernels/goal';
import { NodeField } from '../../compute/kernels/layout';
import { defineTask } from '../../compute/task';
import { indices } from '../../core/arrays';
import { UnionFind } from '../../core/union-find';
import { forEachGroup, planPositions, type Queries, searcher } from './queries';
import type { Tree } from './tree';

export interface Forest {
  from: Int32Array;
  to: Int32Array;
  /** Each row's component, named by one of its rows. */
  components: Int32Array;
}

/** All weights are reduced distances. */
interface Growth {
  tree: Tree;
  floors: Floats;
  nodeFloors: Floats;
  components: Ints;
  nodeComponents: Ints;
  /** No edge from a row to another component is lighter than its bound. Its partner, unless -1, is that near. */
  bounds: Floats;
  partners: Ints;
  /** The lightest edge known to leave each component: its weight, and the row that it starts from or -1. */
  lightest: Floats;
  exits: Ints;
}

/** The component of a node that has several, and of one whose rows all take no part. */
const MIXED = -1;
const EMPTY = -2;
/** In large components, one row in this many searches before the rest. */
const SCOUTING = 64;

/**
 * The minimum spanning forest of a tree that is `inTreeOrder`, by Borůvka's method. An edge weighs its reduced
 * distance or the higher of its rows' floors, whichever is more, and exists if that is below `limit`.
 */
export function growForest(tree: Tree, floors: Floats, limit: number, compute: Compute): Forest {
  const rowCount = floors.length;
  const sets = new UnionFind(rowCount);
  const [from, to] = [new Int32Array(rowCount), new Int32Array(rowCount)];
  let edgeCount = 0;
  return compute.scratch(() => {
    const growth: Growth = {
      tree,
      floors,
      nodeFloors: compute.floats(tree.pivots.length),
      components: compute.ints(indices(rowCount)),
      nodeComponents: compute.ints(tree.pivots.length),
      bounds: compute.floats(floors),
      partners: compute.ints(rowCount).fill(-1),
      lightest: compute.floats(rowCount),
      exits: compute.ints(rowCount),
    };
    const { components } = growth;
    for (let round = 0, largest = -1, before = -1; edgeCount > before; round++) {
      before = edgeCount;
      compute.phase(1 - 0.7 ** round, 1 - 0.7 ** (round + 1), () =>
        findExits(growth, largest, limit, compute),
      );
      largest = joinExits(growth, sets, largest, (a, b) => {
        from[edgeCount] = a;
        to[edgeCount++] = b;
      });
      compute.checkpoint();
      renameComponents(components, sets);
    }
    return {
      from: from.subarray(0, edgeCount),
      to: to.subarray(0, edgeCount),
      components: components.slice(),
    };
  });
}

/** Adds each component's lightest edge, and gives the largest component after that. */
function joinExits(
  { exits, partners }: Growth,
  sets: UnionFind,
  largest: number,
  add: (from: number, to: number) => void,
): number {
  for (let component = 0; component < exits.length; component++) {
    const row = exits[component];
    // Edges of equal weight may close a ring, of which any one can be left out.
    if (row < 0 || sets.find(row) === sets.find(partners[row])) continue;
    add(row, partners[row]);
    const root = sets.union(row, partners[row]);
    if (largest < 0 || sets.sizeOf(root) >= sets.sizeOf(largest)) largest = root;
  }
  return largest;
}

function renameComponents(components: Ints, sets: UnionFind): void {
  for (let row = 0; row < components.length; row++) components[row] = sets.find(components[row]);
}

/** Finds the lightest edge out of every component but the largest, which the others will reach anyway. */
function findExits(growth: Growth, largest: number, limit: number, compute: Compute): void {
  const { components, bounds, partners, lightest, exits } = growth;
  compute.checkpoint();
  describeNodes(growth, limit);
  compute.checkpoint();
  lightest.fill(limit);
  exits.fill(-1);
  const open = new Int32Array(components.length);
  let openCount = 0;
  for (let row = 0; row < components.length; row++) {
    if (components[row] === largest || bounds[row] >= limit) continue;
    if (partners[row] >= 0 && components[partners[row]] !== components[row]) offerExit(growth, row);
    else open[openCount++] = row;
  }

  // A few rows go first, so that the rest start with a short reach, or needn't search at all.
  compute.checkpoint();
  const scouts = new Int32Array(openCount);
  let scoutCount = 0;
  const scouted = new Uint8Array(components.length);
  for (let i = 0; i < openCount; i++) {
    const component = components[open[i]];
    partners[open[i]] = -1;
    if (exits[component] < 0 && !scouted[component]) scouts[scoutCount++] = open[i];
    scouted[component] = 1;
  }
  const share = scoutCount / (openCount || 1);
  compute.phase(0, share, () => searchFrom(growth, scouts.subarray(0, scoutCount), compute));
  // Far from other components, it takes many rows to come near the shortest way out.
  for (const step of openCount > SCOUTING * scoutCount ? [SCOUTING, 1] : [1]) {
    const wave = new Int32Array(openCount);
    let size = 0;
    for (let i = 0; i < openCount; i += step)
      if (bounds[open[i]] < lightest[components[open[i]]]) wave[size++] = open[i];
    compute.phase(share, step > 1 ? share : 1, () => searchFrom(growth, wave.subarray(0, size), compute));
  }
}

function searchFrom(growth: Growth, rows: Int32Array, compute: Compute): void {
  compute.checkpoint();
  compute.scratch(() => {
    const queries = planPositions(growth.tree, rows, 1, compute);
    compute.parallel(searchForeign, { ...growth, queries }, queries.groupCount, queries.blockSize);
  });
  for (let i = 0; i < rows.length; i++) if (growth.partners[rows[i]] >= 0) offerExit(growth, rows[i]);
}

function offerExit({ components, bounds, lightest, exits }: Growth, row: number): void {
  const component = components[row];
  if (bounds[row] >= lightest[component]) return;
  lightest[component] = bounds[row];
  exits[component] = row;
}

function describeNodes(
  { tree: { nodes }, floors, nodeFloors, components, nodeComponents }: Growth,
  limit: number,
): void {
  const join = (a: number, b: number): number => (a === EMPTY || a === b ? b : b === EMPTY ? a : MIXED);
  for (let node = nodeFloors.length - 1; node >= 0; node--) {
    const at = node * NodeField.Count;
    const child = nodes[at + NodeField.FirstChild];
    let component = EMPTY;
    let floor = Infinity;
    if (child !== 0) {
      component = join(nodeComponents[child], nodeComponents[child + 1]);
      floor = Math.min(nodeFloors[child], nodeFloors[child + 1]);
    } else {
      for (let row = nodes[at + NodeField.Start], end = nodes[at + NodeField.End]; row < end; row++) {
        if (floors[row] < limit) component = join(component, components[row]);
        if (floors[row] < floor) floor = floors[row];
      }
    }
    nodeComponents[node] = component;
    nodeFloors[node] = floor;
  }
}

const searchForeign = defineTask('boruvka.search', (work: Growth & { queries: Queries }, block, compute) => {
  const { components, bounds, partners, lightest } = work;
  const { state, search, reaches, rows, distances } = searcher(work.tree, Goal.Foreign, 1, compute);
  compute.kernels.setComponents(state, components, work.nodeComponents, work.floors, work.nodeFloors);
  forEachGroup(work.queries, block, (group) => {
    for (let i = 0; i < group.length; i++) reaches[i] = lightest[components[group[i]]];
    search(group);
    for (let i = 0; i < group.length; i++) {
      partners[group[i]] = rows[i];
      bounds[group[i]] = Math.max(bounds[group[i]], distances[i]);
    }
  });
});
