import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { MapResult } from '../../../src/analysis/results';
import { Swatch } from '../../charts/marks';
import { Scatter } from '../../charts/scatter';
import { rowTitle } from '../../format';
import { clusterName } from '../../state/clusters';
import { useLookUp, useQuery } from '../../state/hooks';
import { showReasons, showSimilarRows } from '../../state/navigation';
import type { Query } from '../../state/query';
import { map, matrix, outliers } from '../../state/results';
import { rowSentence } from '../outliers/sentences';
import { Result } from '../shared/result';

export function RowMap({ query = map }: { query?: Query<MapResult> }): VNode {
  return (
    <Result of={useQuery(query)}>
      {(result) => (
        <Scatter
          label={t('Map of the rows')}
          map={result}
          clusterName={clusterName}
          describe={(point) => <PointHover map={result} point={point} />}
          onPick={(point) => (result.flagged[point] ? showReasons : showSimilarRows)(result.rows[point])}
        />
      )}
    </Result>
  );
}

function PointHover({ map, point }: { map: MapResult; point: number }): VNode {
  const row = map.rows[point];
  const matrixId = matrix.answer.value.value?.id;
  const names = useLookUp('rowNames', matrixId ? { matrixId, rows: [row] } : undefined).value;
  const listed = outliers.answer.value.value?.top.find((outlier) => outlier.row === row);
  return (
    <>
      <h3>{rowTitle(names?.find((named) => named.row === row) ?? { row })}</h3>
      <div class="row">
        <Swatch cluster={map.clusters[point]} />
        {clusterName(map.clusters[point])}
      </div>
      {map.flagged[point] === 1 && <p>{listed ? t('Outlier: {0}', rowSentence(listed)) : t('Outlier')}</p>}
    </>
  );
}
