import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { componentScores, type Components, principalComponents } from '../../project/pca';
import type { Rows } from '../../space/linear';
import type { Space } from '../../space/space';
import type { Recipe } from '../recipe/recipe';
import type { Staged } from '../stage-cache';
import type { Stages } from '../stages';

/** Every row's place on the first two principal components. */
export interface Plane {
  components: Components;
  positions: Rows;
}

export function planeOf(stages: Stages, recipe: Recipe): Staged<Plane> {
  const { id, value } = stages.space(recipe, 'clustering');
  return stages.assess(t('Drawing the map'), ['plane', id], () =>
    principalPlane(value.space, stages.compute),
  );
}

function principalPlane({ coordinates }: Space, compute: Compute): Plane {
  const components = compute.phase(0, 0.7, () => principalComponents(coordinates, 2, compute));
  return {
    components,
    positions: compute.phase(0.7, 1, () => componentScores(coordinates, components, 2, compute)),
  };
}
