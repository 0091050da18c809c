import type { Compute } from '../../../compute/compute';
import type { Points } from '../../../space/points';
import {
  addRow,
  type Attributes,
  categoryUtility,
  combine,
  type Concept,
  emptyConcept,
  guessesWith,
  readCells,
  totalGuesses,
} from './concept';

interface Growth {
  attributes: Attributes;
  cutoff: number;
  /** The row that is on its way down, and a concept of it alone. */
  cells: Float64Array;
  alone: Concept;
  /** Room to try a merge in. */
  trial: Concept;
}

/** A child that could take the row, and the guesses that this would add. */
interface Host {
  concept: Concept;
  gain: number;
}

/** Gains smaller than this share of a row's guesses are rounding. */
const ROUNDING = 1e-9;

/** Fisher's COBWEB: the rows go down the tree one at a time, in the order given, and reshape it as they pass. */
export function growConcepts(
  points: Points,
  order: Int32Array,
  attributes: Attributes,
  cutoff: number,
  compute: Compute,
): Concept {
  const cells = new Float64Array(attributes.weights.length);
  const [root, trial] = [emptyConcept(attributes), emptyConcept(attributes)];
  order.forEach((row, done) => {
    if (done % 16 === 0) compute.progress(done / order.length);
    const alone = addRow(attributes, emptyConcept(attributes), readCells(attributes, points, row, cells));
    const growth = { attributes, cutoff, cells, alone, trial };
    let concept: Concept | undefined = root;
    while (concept.children.length > 0) {
      concept = chooseHost(addRow(attributes, concept, cells), growth);
      if (!concept) return;
    }
    extendLeaf(concept, growth);
  });
  return root;
}

/** Applies the operator with the best utility to a parent that has the row already. Gives the child to go on to. */
function chooseHost(parent: Concept, growth: Growth): Concept | undefined {
  const { attributes, cells, alone, trial } = growth;
  for (;;) {
    const { children } = parent;
    const [best, second] = bestHosts(attributes, children, cells);
    const total = totalGuesses(children);
    const utility = (gain: number, added: number): number =>
      categoryUtility(parent, total + gain, children.length + added);

    const insert = utility(best.gain, 0);
    const create = utility(alone.guesses, 1);
    let [merge, split] = [-Infinity, -Infinity];
    if (children.length > 2) {
      const merged = guessesWith(
        attributes,
        combine(attributes, best.concept, second.concept, 1, trial),
        cells,
      );
      merge = utility(merged - best.concept.guesses - second.concept.guesses, -1);
    }
    const promoted = best.concept.children;
    if (promoted.length > 0) {
      const gain = Math.max(second.gain, bestHosts(attributes, promoted, cells)[0].gain);
      split = utility(totalGuesses(promoted) - best.concept.guesses + gain, promoted.length - 1);
    }

    const most = Math.max(insert, create, merge, split);
    if (most === insert) return best.concept;
    if (most === create) {
      children.push(alone);
      return undefined;
    }
    if (most === merge) return mergeChildren(attributes, parent, best.concept, second.concept);
    children.splice(children.indexOf(best.concept), 1, ...promoted);
  }
}

/** The two concepts that gain most from the row, which are those where it gives the best utility. */
export function bestHosts(attributes: Attributes, concepts: Concept[], cells: Float64Array): [Host, Host] {
  let best = { concept: concepts[0], gain: -Infinity };
  let second = best;
  for (const concept of concepts) {
    const gain = guessesWith(attributes, concept, cells) - concept.guesses;
    if (gain <= second.gain) continue;
    second = gain > best.gain ? best : { concept, gain };
    if (gain > best.gain) best = { concept, gain };
  }
  return [best, second];
}

function mergeChildren(attributes: Attributes, parent: Concept, a: Concept, b: Concept): Concept {
  const merged = combine(attributes, a, b, 1, emptyConcept(attributes));
  merged.children = [a, b];
  parent.children = [...parent.children.filter((child) => child !== a && child !== b), merged];
  return merged;
}

/**
 * A leaf absorbs a row unless parting them gains more than the cutoff. The gain is not shared among the leaf's rows,
 * or a heap of copies would swallow anything.
 */
function extendLeaf(leaf: Concept, { attributes, cutoff, cells, alone }: Growth): void {
  const together = guessesWith(attributes, leaf, cells);
  if (leaf.guesses + alone.guesses - together > Math.max(cutoff, ROUNDING * together))
    leaf.children = [{ ...leaf, tallies: leaf.tallies.slice(), children: [] }, alone];
  addRow(attributes, leaf, cells, together);
}
