import type { NameAnchors, Recipe } from '../recipe/recipe';
import type { Session } from '../session';
import { anchorsOf, nameClusters, type Naming } from './naming';

export interface NameRequests {
  /** The rows that a name for this cluster is tied to. */
  anchors(params: { recipe: Recipe; cluster: number }): NameAnchors;
  names(params: { recipe: Recipe }): Naming['places'];
}

export function nameRequests({ stages }: Session): NameRequests {
  return {
    anchors: ({ recipe, cluster }) => anchorsOf(stages, recipe, cluster),
    names: ({ recipe }) => nameClusters(stages, recipe).places,
  };
}
