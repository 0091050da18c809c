import { t } from '@vscode/l10n';
import type { ComponentProps, VNode } from 'preact';
import type { MapResult } from '../../../src/analysis/results';
import { Scatter } from '../../charts/scatter/scatter';
import { useQuery } from '../../state/hooks';
import { showReasons, showSimilarRows } from '../../state/navigation';
import type { Query } from '../../state/query';
import { map } from '../../state/results';
import { selection } from '../../state/selection';
import { Result } from '../shared/result';
import { MapLegend } from './map-legend';
import { PointHover } from './point-hover';

/** The map as other views embed it: whole, and without tools. */
export function RowMap({ query = map }: { query?: Query<MapResult> }): VNode {
  return (
    <Result of={useQuery(query)}>{(result) => <RowScatter map={result} points={result.points} />}</Result>
  );
}

type RowScatterProps = ComponentProps<typeof MapLegend> &
  Pick<ComponentProps<typeof Scatter>, 'showsLoadings' | 'exploring' | 'onRegion'>;

export function RowScatter({ onSelect, ...props }: RowScatterProps): VNode {
  const { map, points } = props;
  return (
    <Scatter
      {...props}
      label={t('Map of the rows')}
      selected={selection.value?.rows}
      describe={(point) => <PointHover map={map} points={points} point={point} />}
      onPick={(point) => (points.flagged[point] ? showReasons : showSimilarRows)(points.rows[point])}
    >
      <MapLegend map={map} points={points} onSelect={onSelect} />
    </Scatter>
  );
}
