import type { Recipe, RowKey } from '../recipe';
import { keysOfRows } from '../row-keys';
import type { Session } from '../session';

export interface NameRequests {
  /** The rows that a name for this cluster is tied to. */
  anchors(params: { recipe: Recipe; cluster: number }): RowKey[];
}

export function nameRequests(session: Session): NameRequests {
  return {
    anchors: ({ recipe, cluster }) =>
      keysOfRows(session.stages, recipe, [session.clustering(recipe).clusters[cluster - 1].typical.row]),
  };
}
