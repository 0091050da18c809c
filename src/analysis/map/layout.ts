import { t } from '@vscode/l10n';
import type { Notice } from '../../core/notice';
import { formatCount } from '../../core/wording';
import { chooseLandmarks, classicalScaling } from '../../project/mds';
import { umapPositions, umapSample } from '../../project/umap';
import type { Recipe } from '../recipe/recipe';
import type { Stages } from '../stages';
import { columnLayout } from './column-layout';
import { componentAxis, longestLoadings } from './loadings';
import { planeOf } from './plane';
import type { MapResult, Projection } from './results';

/** Where a projection puts every row of the space. */
export interface Layout extends Pick<MapResult, 'axes' | 'loadings' | 'notices'> {
  /** x and y in turn. A row without a place has NaN for both. */
  places: Float64Array;
}

export function layoutOf(stages: Stages, recipe: Recipe, projection: Projection): Layout {
  if (projection.kind === 'columns') return columnLayout(stages, recipe, [projection.x, projection.y]);
  return { pca: principalLayout, mds: scaledLayout, umap: umapLayout }[projection.kind](stages, recipe);
}

function principalLayout(stages: Stages, recipe: Recipe): Layout {
  const { id, value } = planeOf(stages, recipe);
  const { components, positions } = value;
  return stages.report(t('Drawing the map'), ['principal layout', id], () => ({
    places: positions.values,
    axes: [componentAxis(components, 0), componentAxis(components, 1)],
    loadings: longestLoadings(components, stages.space(recipe, 'clustering').value),
    notices: sampleNotice(components.fittedRows, positions.rowCount, (count) =>
      t("The map's axes were found on a sample of {0} rows.", count),
    ),
  }));
}

function scaledLayout(stages: Stages, recipe: Recipe): Layout {
  const { id, value } = stages.space(recipe, 'clustering');
  return stages.assess(t('Drawing the map'), ['mds', id, recipe.seed], (): Layout => {
    const landmarks = chooseLandmarks(value.space, recipe.seed);
    return {
      places: classicalScaling(value.space, landmarks, stages.compute).values,
      axes: [
        { title: t('MDS {0}', 1), units: 'number' },
        { title: t('MDS {0}', 2), units: 'number' },
      ],
      loadings: [],
      notices: sampleNotice(landmarks.length, value.space.rowCount, (count) =>
        t('MDS ran on a sample of {0} rows. The others are placed by their distances to those.', count),
      ),
    };
  }).value;
}

function umapLayout(stages: Stages, recipe: Recipe): Layout {
  const { id, value } = stages.space(recipe, 'clustering');
  return stages.assess(t('Drawing the map'), ['umap', id, recipe.seed], (): Layout => {
    const sample = umapSample(value.space, recipe.seed);
    return {
      places: umapPositions(value.space, sample, recipe.seed, stages.compute).values,
      axes: [{ title: t('UMAP {0}', 1) }, { title: t('UMAP {0}', 2) }],
      loadings: [],
      notices: sampleNotice(sample.length, value.space.rowCount, (count) =>
        t('UMAP ran on a sample of {0} rows. The others are placed among their nearest sampled rows.', count),
      ),
    };
  }).value;
}

function sampleNotice(sampled: number, rowCount: number, word: (count: string) => string): Notice[] {
  return sampled < rowCount ? [{ code: 'axes-sample', message: word(formatCount(sampled)) }] : [];
}
