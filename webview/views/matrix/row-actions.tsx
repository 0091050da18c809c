// What the two heatmaps of rows have in common.
import type { VNode } from 'preact';
import type { MatrixResult, RowName, PositionSpan } from '../../../src/analysis/results';
import { Swatch } from '../../charts/marks';
import { rowTitle } from '../../format';
import { clusterName } from '../../state/clusters';
import { ask } from '../../state/connection';
import { lookUp } from '../../state/matrix';
import { showSimilarRows } from '../../state/navigation';
import { selectAnswer } from '../../state/selection';

export function selectSpans({ id }: MatrixResult, spans: PositionSpan[], mode: 'replace' | 'add'): void {
  selectAnswer(() => ask('rowsInSpans', { matrixId: id, spans }), mode);
}

export async function rowAt({ id }: MatrixResult, position: number): Promise<RowName | undefined> {
  const along = { start: position, end: position + 1, step: 1 };
  return (await lookUp('matrixNames', { matrixId: id, along }))?.[0];
}

export function showRowsLike(matrix: MatrixResult, position: number): void {
  void rowAt(matrix, position).then((name) => name && showSimilarRows(name.row));
}

export function RowHeading({
  matrix,
  row,
  position,
}: {
  matrix: MatrixResult;
  row: RowName;
  position: number;
}): VNode {
  const cluster = matrix.bands.find(({ end }) => position < end)?.cluster ?? 0;
  return (
    <div class="row">
      <Swatch cluster={cluster} />
      <strong class="grow">{rowTitle(row)}</strong>
      <span class="muted number">{clusterName(cluster)}</span>
    </div>
  );
}
