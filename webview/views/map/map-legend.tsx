import './map.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { LegendEntry, MapPoints, MapResult } from '../../../src/analysis/results';
import { entryVariable } from '../../charts/scatter/drawing';
import { formatCount, formatPair, rowsTitle } from '../../format';
import { clusterName } from '../../state/clusters';

interface LegendProps {
  map: MapResult;
  points: MapPoints;
  /** Makes each entry a button. */
  onSelect?: (entry: number | 'outliers', event: MouseEvent) => void;
}

const MOST_CLUSTERS = 10;

export function MapLegend({ map, points, onSelect }: LegendProps): VNode {
  const listed = [...map.legend.entries()].filter(
    ([, entry]) => entry.kind !== 'cluster' || entry.cluster <= MOST_CLUSTERS,
  );
  const item = (entry: number | 'outliers', swatch: VNode, title: string, action: string): VNode => {
    const content = [swatch, <span class="clipped">{title}</span>];
    return onSelect ? (
      <button
        key={entry}
        type="button"
        class="row"
        title={action}
        onClick={(event) => onSelect(entry, event)}
      >
        {content}
      </button>
    ) : (
      <span key={entry} class="row">
        {content}
      </span>
    );
  };
  return (
    <figcaption class="legend map-legend">
      {map.coloring.kind === 'score' && <span>{t('Outlier score')}</span>}
      {map.coloring.kind === 'column' && <span class="clipped">{map.coloring.column}</span>}
      {listed.map(([index, entry]) =>
        item(
          index,
          <span class="swatch" style={{ background: `var(${entryVariable(entry, index)})` }} />,
          entryTitle(entry),
          t('Select {0}', rowsTitle(entry.count)),
        ),
      )}
      {map.legend.length > listed.length && (
        <span>{t('and {0} more', formatCount(map.legend.length - listed.length))}</span>
      )}
      {map.points.flagged.includes(1) &&
        item('outliers', <span class="swatch ring" />, t('Outlier'), t('Select the outliers'))}
      {map.points.rows.length < map.points.total && <span class="map-sample">{sampleSentence(points)}</span>}
    </figcaption>
  );
}

export function entryTitle(entry: LegendEntry): string {
  if (entry.kind === 'cluster') return clusterName(entry.cluster);
  if (entry.kind === 'level') return entry.level;
  if (entry.kind !== 'band') return entry.kind === 'other' ? t('Other values') : t('Missing');
  const [from, to] = formatPair(entry.from, entry.to);
  return entry.from === entry.to ? from : t('{0} to {1}', from, to);
}

function sampleSentence({ rows, total }: MapPoints): string {
  return rows.length < total
    ? t('A sample of {0} of the {1} rows in view', formatCount(rows.length), formatCount(total))
    : t('Every row in view: {0}', formatCount(total));
}
