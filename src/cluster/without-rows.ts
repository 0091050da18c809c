import { t } from '@vscode/l10n';
import { indicesWhere } from '../core/arrays';
import { InputError } from '../core/errors';
import type { Notice } from '../core/notice';
import { formatCount } from '../core/wording';
import type { Clustering } from './method';
import { renumberPlot } from './plots';

/** Clusters all but the flagged rows, which end up with the noise. */
export function clusterWithout(
  flagged: Int32Array,
  rowCount: number,
  fit: (kept: Int32Array) => Clustering,
): Clustering {
  const { kept, notice } = keptRows(flagged, rowCount);
  const found = fit(kept);
  const labels = new Int32Array(rowCount).fill(-1);
  kept.forEach((row, i) => (labels[row] = found.labels[i]));
  return {
    ...found,
    labels,
    noiseName: found.labels.includes(-1)
      ? t('{0} and outliers', found.noiseName ?? t('Noise'))
      : t('Outliers'),
    plot: found.plot && renumberPlot(found.plot, (row) => kept[row]),
    notices: [...(found.notices ?? []), notice],
  };
}

/** The rows that are not flagged, and a notice about the others. */
export function keptRows(flagged: Int32Array, rowCount: number): { kept: Int32Array; notice: Notice } {
  const isFlagged = new Uint8Array(rowCount);
  for (const row of flagged) isFlagged[row] = 1;
  const kept = indicesWhere(rowCount, (row) => !isFlagged[row]);
  if (kept.length === 0)
    throw new InputError(
      'no-rows',
      t('Every row is flagged, so none is left to cluster. Raise the threshold.'),
    );
  const message = t('{0} flagged rows were left out of the clustering.', formatCount(flagged.length));
  return { kept, notice: { code: 'without-outliers', message } };
}
