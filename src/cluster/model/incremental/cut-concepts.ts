import type { Compute } from '../../../compute/compute';
import { argMax } from '../../../core/arrays';
import { type Attributes, combine, type Concept, emptyConcept } from './concept';
import type { Outline } from './sort-concepts';

/** Each cluster is one concept, or some siblings. `opened` are the concepts above them. */
export interface ConceptCut {
  clusters: Concept[][];
  opened: Set<Concept>;
}

/** A cluster, and its best division: one of its `parts` leaves the others. */
interface Division {
  cluster: Concept[];
  parts: Concept[];
  leaving: Concept;
  gain: number;
}

/** Divides the root into `k` clusters, or as many as it has leaves, each time where that gains the most guesses. */
export function cutConcepts(root: Concept, k: number, attributes: Attributes, compute: Compute): ConceptCut {
  const opened = new Set<Concept>();
  const divisions = [bestDivision([root], attributes)];
  while (divisions.length < k) {
    compute.checkpoint();
    const next = argMax(divisions.map(({ gain }) => gain));
    const { cluster, parts, leaving } = divisions[next];
    if (parts.length === 0) break;
    if (cluster.length === 1) opened.add(cluster[0]);
    const sides = [[leaving], parts.filter((part) => part !== leaving)];
    divisions.splice(next, 1, ...sides.map((side) => bestDivision(side, attributes)));
  }
  return { clusters: divisions.map(({ cluster }) => cluster), opened };
}

function bestDivision(cluster: Concept[], attributes: Attributes): Division {
  const parts = cluster.length > 1 ? cluster : cluster[0].children;
  const [whole, rest] = [emptyConcept(attributes), emptyConcept(attributes)];
  for (const part of parts) combine(attributes, whole, part, 1, whole);
  const gains = parts.map(
    (part) => part.guesses + combine(attributes, whole, part, -1, rest).guesses - whole.guesses,
  );
  const best = argMax(gains);
  return { cluster, parts, leaving: parts[best], gain: gains.at(best) ?? -Infinity };
}

/** The cluster of each concept in an outline that reaches the cut; -1 above the cut. */
export function clustersIn({ concepts, parents }: Outline, { clusters }: ConceptCut): Int32Array {
  const own = new Map(
    clusters.flatMap((cluster, label) => cluster.map((concept) => [concept, label] as const)),
  );
  const labels = new Int32Array(concepts.length);
  concepts.forEach((concept, i) => (labels[i] = own.get(concept) ?? (i > 0 ? labels[parents[i]] : -1)));
  return labels;
}
