// Rows go down a finished tree of concepts without changing it.
import type { Compute } from '../../../compute/compute';
import { defineTask } from '../../../compute/task';
import type { Points } from '../../../space/points';
import { type Attributes, type Concept, readCells } from './concept';
import { bestHosts } from './grow-concepts';

/** The top of a tree: parents come before their children, and the root's is -1. */
export interface Outline {
  concepts: Concept[];
  parents: number[];
}

export function outlineOf(root: Concept, isOpen: (concept: Concept) => boolean): Outline {
  const [concepts, parents] = [[root], [-1]];
  for (let parent = 0; parent < concepts.length; parent++) {
    if (!isOpen(concepts[parent])) continue;
    concepts.push(...concepts[parent].children);
    parents.push(...concepts[parent].children.map(() => parent));
  }
  return { concepts, parents };
}

/** Where in the outline each row ends, by following the best host. */
export function sortRows(
  points: Points,
  outline: Outline,
  attributes: Attributes,
  compute: Compute,
): Int32Array {
  return compute.scratch(() => {
    const concepts = outline.concepts.map((concept) => ({ ...concept, children: [] }));
    const work = {
      points,
      attributes,
      concepts,
      parents: outline.parents,
      ends: compute.ints(points.rowCount),
    };
    compute.parallel(sortBlock, work, points.rowCount, Math.ceil(100_000 / points.stride));
    return work.ends.slice();
  });
}

interface Sorting extends Outline {
  points: Points;
  attributes: Attributes;
  ends: Int32Array;
}

const sortBlock = defineTask('cobweb.sort', (work: Sorting, { start, end }, compute) => {
  const { points, attributes, concepts, parents, ends } = work;
  const children = concepts.map((): Concept[] => []);
  const places = concepts.map((): number[] => []);
  for (let place = 1; place < concepts.length; place++) {
    children[parents[place]].push(concepts[place]);
    places[parents[place]].push(place);
  }
  const cells = new Float64Array(attributes.weights.length);
  for (let row = start; row < end; row++) {
    if (row % 256 === 0) compute.checkpoint();
    readCells(attributes, points, row, cells);
    let place = 0;
    while (children[place].length > 0)
      place =
        places[place][children[place].indexOf(bestHosts(attributes, children[place], cells)[0].concept)];
    ends[row] = place;
  }
});

/**
 * Drops the concepts that none of the rows would reach now that the tree has changed under them, so that every
 * concept of a cut has rows.
 */
export function pruneUnreached(
  root: Concept,
  points: Points,
  attributes: Attributes,
  compute: Compute,
): void {
  const reached = new Set([root]);
  const cells = new Float64Array(attributes.weights.length);
  for (let row = 0; row < points.rowCount; row++) {
    compute.checkpoint();
    readCells(attributes, points, row, cells);
    for (let concept = root; concept.children.length > 0; reached.add(concept))
      concept = bestHosts(attributes, concept.children, cells)[0].concept;
  }
  for (const concept of [...reached].reverse()) {
    const kept = concept.children.filter((child) => reached.has(child));
    concept.children = kept.length === 1 ? kept[0].children : kept;
  }
}
