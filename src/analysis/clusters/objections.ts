import { settingsFor } from '../../core/parameters';
import { clusteringMethods } from '../catalog';
import type { Recipe } from '../recipe/recipe';
import type { Stages } from '../stages';

/** Why a clustering method would refuse this table on its defaults, by its id. */
export function findObjections(stages: Stages, recipe: Recipe): Record<string, string | undefined> {
  const { compute } = stages;
  const { space } = stages.space(recipe, 'clustering').value;
  return Object.fromEntries(
    clusteringMethods.map((method) => [
      method.id,
      compute.scratch(() => method.objection?.(space, settingsFor(method, {}), compute)),
    ]),
  );
}
