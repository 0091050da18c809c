import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { map } from '../../state/results';
import { Notices } from '../shared/notices';
import { RowMap } from './row-map';

export function MapView(): VNode {
  return (
    <>
      <p class="hint">
        {t(
          'The rows on the two directions in which they differ most (PCA), each with its share of the variance and its main columns. Click a point for similar rows, or a ringed one for its reasons.',
        )}
      </p>
      <RowMap />
      <Notices notices={map.answer.value.value?.notices ?? []} />
    </>
  );
}
