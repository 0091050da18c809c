import type { Recipe } from '../recipe';
import { flagRows } from '../scoring';
import type { Session } from '../session';
import { describeMap } from './map';
import { planeOf } from './plane';
import type { MapResult } from './results';

export interface MapRequests {
  map(params: { recipe: Recipe }): MapResult;
  /** The map without the outliers' rings, whose scores take longer than the clusters themselves. */
  clusterMap(params: { recipe: Recipe }): MapResult;
}

export function mapRequests({ stages }: Session): MapRequests {
  const draw = (recipe: Recipe, withOutliers: boolean): MapResult => {
    const { rows } = stages.prepared(recipe).value;
    const flagged =
      withOutliers && rows.length >= 3
        ? flagRows(stages.scores(recipe).value, recipe.outliers).rows
        : new Int32Array();
    return describeMap(planeOf(stages, recipe).value, rows, stages.clusters(recipe).value.labels, flagged);
  };
  return { map: ({ recipe }) => draw(recipe, true), clusterMap: ({ recipe }) => draw(recipe, false) };
}
