import type { Compute } from '../../../compute/compute';
import { argMax, countKeys, largest } from '../../../core/arrays';
import type { Features } from '../../../space/features';
import type { ConceptTreePlot } from '../../plots';
import type { Concept } from './concept';
import type { ConceptCut } from './cut-concepts';
import { type Outline, outlineOf } from './sort-concepts';
import { describeConcepts } from './traits';

const MOST_SHOWN = 30;

/** The tree down to the cut, and below it the children of the largest concepts while there is room to show them. */
export function outlineToShow(root: Concept, cut: ConceptCut): Outline {
  const opened = new Set(cut.opened);
  for (;;) {
    const outline = outlineOf(root, (concept) => opened.has(concept));
    const room = MOST_SHOWN - outline.concepts.length;
    const closed = outline.concepts.filter((concept) => !opened.has(concept) && concept.children.length > 0);
    const next = closed.at(argMax(closed.map(({ size }) => size)));
    if (!next || next.children.length > room) return outline;
    opened.add(next);
  }
}

/** The outline's largest concepts. `ends` has each row's place in it, and `clusters` each place's cluster. */
export function plotConcepts(
  { parents }: Outline,
  ends: Int32Array,
  clusters: Int32Array,
  features: Features,
  compute: Compute,
): ConceptTreePlot {
  const sizes = countKeys(ends, parents.length);
  const members = new Int32Array(parents.length);
  ends.forEach((place, row) => (members[place] = row));
  for (let place = parents.length - 1; place > 0; place--) {
    sizes[parents[place]] += sizes[place];
    members[parents[place]] = members[place];
  }
  const shown = largest(sizes, MOST_SHOWN);
  const shownAs = parents.map((_, place) => shown.indexOf(place));
  parents.forEach(
    (parent, place) => (shownAs[place] = shownAs[place] < 0 ? shownAs[parent] : shownAs[place]),
  );
  const shownParents = shown.map((place) => shown.indexOf(parents[place]));
  const traits = describeConcepts(
    features,
    ends.map((place) => shownAs[place]),
    shownParents,
    compute,
  );
  return {
    kind: 'concepts',
    concepts: shown.map((place, i) => ({
      parent: shownParents[i],
      size: sizes[place],
      row: clusters[place] < 0 ? null : members[place],
      traits: traits[i],
    })),
  };
}
