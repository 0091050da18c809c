import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { ColumnMatrixResult, PositionSpan, TileRequest } from '../../../src/analysis/results';
import type { Block } from '../../charts/matrix/cell-texts';
import { Heatmap } from '../../charts/matrix/heatmap';
import { namesLane } from '../../charts/matrix/lanes';
import type { Cell } from '../../charts/matrix/viewport';
import { useQuery } from '../../state/hooks';
import { columnMatrix } from '../../state/matrix';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';

export function ColumnHeatmap(): VNode {
  return (
    <Result of={useQuery(columnMatrix)}>
      {(result) => (
        <>
          {result.columns.length > 0 && <ColumnCells result={result} />}
          <Notices notices={result.notices} />
        </>
      )}
    </Result>
  );
}

function ColumnCells({ result }: { result: ColumnMatrixResult }): VNode {
  const { measure, columns, values } = result;
  const source = useCallback((tile: TileRequest) => Promise.resolve(tileOf(result, tile)), [result]);
  const valueAt = ({ top, left }: Cell): string => {
    const value = values[top * columns.length + left];
    return Number.isNaN(value) ? t('n/a') : value.toFixed(2);
  };
  const texts = useCallback(
    ({ down, across }: Block) => {
      const along = ({ start, end }: PositionSpan): number[] =>
        Array.from({ length: end - start }, (_, i) => start + i);
      return Promise.resolve(along(down).map((top) => along(across).map((left) => valueAt({ top, left }))));
    },
    [result],
  );
  const isSigned = measure === 'correlation';
  const title = isSigned ? t('Correlation') : t('Normalised mutual information');
  return (
    <Heatmap
      key={columns.length}
      label={title}
      rows={columns.length}
      source={source}
      ramp={isSigned ? 'signed' : 'strength'}
      ends={
        isSigned ? [t('Opposed, −1'), t('+1, in step')] : [t('Unrelated, 0'), t('1, one tells the other')]
      }
      lanes={[namesLane('left', columns), namesLane('top', columns)]}
      cellTexts={texts}
      zoomable
      describe={({ top, left }) => (
        <>
          <h3>{columns[top]}</h3>
          <h3>{columns[left]}</h3>
          <p>{t('{0}: {1}', title, valueAt({ top, left }))}</p>
        </>
      )}
    />
  );
}

function tileOf(
  { measure, columns, values }: ColumnMatrixResult,
  { top, left, step, cells }: TileRequest,
): Uint8Array {
  const lowest = measure === 'correlation' ? -1 : 0;
  return new Uint8Array(cells * cells).map((_, index) => {
    const value =
      values[(top + Math.floor(index / cells) * step) * columns.length + left + (index % cells) * step];
    return Math.round((255 * ((value || 0) - lowest)) / (1 - lowest));
  });
}
