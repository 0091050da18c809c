import { t } from '@vscode/l10n';
import { indicesWhere } from '../core/arrays';
import { InputError } from '../core/errors';
import { formatCount } from '../core/wording';
import type { Clustering } from './method';
import { renumberPlot } from './plots';

/** Clusters all but the flagged rows, which end up with the noise. */
export function clusterWithout(
  flagged: Int32Array,
  rowCount: number,
  fit: (kept: Int32Array) => Clustering,
): Clustering {
  const labels = new Int32Array(rowCount);
  for (const row of flagged) labels[row] = -1;
  const kept = indicesWhere(labels.length, (row) => labels[row] === 0);
  if (kept.length === 0)
    throw new InputError(
      'no-rows',
      t('Every row is flagged, so none is left to cluster. Raise the threshold.'),
    );

  const found = fit(kept);
  kept.forEach((row, i) => (labels[row] = found.labels[i]));
  const message = t('{0} flagged rows were left out of the clustering.', formatCount(flagged.length));
  return {
    ...found,
    labels,
    noiseName: found.labels.includes(-1)
      ? t('{0} and outliers', found.noiseName ?? t('Noise'))
      : t('Outliers'),
    plot: found.plot && renumberPlot(found.plot, (row) => kept[row]),
    notices: [...(found.notices ?? []), { code: 'without-outliers', message }],
  };
}
