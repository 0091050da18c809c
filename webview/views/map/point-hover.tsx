import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { MapPoints, MapResult } from '../../../src/analysis/results';
import { Swatch } from '../../charts/marks';
import { formatCell, rowTitle } from '../../format';
import { clusterName } from '../../state/clusters';
import { useLookUp } from '../../state/hooks';
import { recipe } from '../../state/recipe';
import { matrix, outliers } from '../../state/results';
import { rowSentence } from '../outliers/sentences';
import { entryTitle } from './map-legend';

interface HoverProps {
  map: MapResult;
  points: MapPoints;
  point: number;
}

export function PointHover({ map: { projection, coloring, legend }, points, point }: HoverProps): VNode {
  const row = points.rows[point];
  const matrixId = matrix.answer.value.value?.id;
  const names = useLookUp('rowNames', matrixId ? { matrixId, rows: [row] } : undefined).value;
  const columns = new Set(projection.kind === 'columns' ? [projection.x, projection.y] : []);
  if (coloring.kind === 'column') columns.add(coloring.column);
  const cells = useLookUp(
    'mapCells',
    columns.size > 0 ? { recipe: recipe.value, row, columns: [...columns] } : undefined,
  );
  const listed = outliers.answer.value.value?.top.find((outlier) => outlier.row === row);
  return (
    <>
      <h3>{rowTitle(names?.find((named) => named.row === row) ?? { row })}</h3>
      <div class="row">
        <Swatch cluster={points.clusters[point]} />
        {clusterName(points.clusters[point])}
      </div>
      {[...columns].map((column, i) => (
        <div key={column}>
          <span class="muted">{column}</span>{' '}
          {cells.pending || !cells.value ? '…' : formatCell(cells.value[i].value)}
        </div>
      ))}
      {coloring.kind === 'score' && (
        <div>
          <span class="muted">{t('Outlier score')}</span> {entryTitle(legend[points.entries[point]])}
        </div>
      )}
      {points.flagged[point] === 1 && <p>{listed ? t('Outlier: {0}', rowSentence(listed)) : t('Outlier')}</p>}
    </>
  );
}
