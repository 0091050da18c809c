import { describeMap, principalPlane } from '../map';
import type { Recipe } from '../recipe';
import type { MapResult } from '../results';
import type { Stages } from '../stages';

/** The map without the outliers' rings, whose scores take longer than the clusters themselves. */
export function clusterMap(stages: Stages, recipe: Recipe): MapResult {
  const { compute } = stages;
  const { space, prepared } = stages.space(recipe, 'clustering').value;
  const { labels } = stages.clusters(recipe).value;
  return compute.scratch(() =>
    describeMap(principalPlane(space, compute), prepared.rows, labels, new Int32Array()),
  );
}
