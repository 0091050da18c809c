import './charts.css';
import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MapAxis, MapResult } from '../../src/analysis/results';
import { formatShare } from '../format';
import { ARROWS } from './arrows';
import { Swatch } from './marks';
import { drawBadges, drawPoints } from './scatter-drawing';
import { fitPoints, nearestPoint } from './scatter-layout';
import { freshContext, inPixels, useSurface } from './surface';
import { Tooltip } from './tooltip';

interface ScatterProps {
  label: string;
  map: MapResult;
  clusterName: (cluster: number) => string;
  describe: (point: number) => ComponentChildren;
  onPick: (point: number) => void;
}

const POINTER_REACH = 16;
const MOST_IN_LEGEND = 10;

/** Rows as points, coloured by cluster, with a ring around each outlier. */
export function Scatter({ label, map, clusterName, describe, onPick }: ScatterProps): VNode {
  const { ref, width, height, themeVersion } = useSurface();
  const canvas = useRef<HTMLCanvasElement>(null);
  const points = useMemo(() => fitPoints(map, width, height), [map, width, height]);
  const clusters = useMemo(
    () => [...new Set(map.clusters)].sort((a, b) => (a || Infinity) - (b || Infinity)),
    [map],
  );
  const inLegend = clusters.filter((cluster, i) => i < MOST_IN_LEGEND || cluster === 0);
  const [pointed, setCursor] = useState<number>();
  const cursor = pointed !== undefined && pointed < map.rows.length ? pointed : undefined;
  useLayoutEffect(() => {
    const context = freshContext(canvas.current!, width, height);
    drawPoints(context, map, points, width * height);
    if (clusters.length > 1) drawBadges(context, map, points, clusters.slice(0, MOST_IN_LEGEND));
  }, [points, themeVersion]);

  const pointAt = ({ offsetX, offsetY }: MouseEvent): number | undefined =>
    nearestPoint(points, offsetX, offsetY, (right, down) => Math.hypot(right, down) <= POINTER_REACH);
  const pick = (point?: number): void => void (point !== undefined && onPick(point));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') pick(cursor);
    if (event.key === 'Escape') setCursor(undefined);
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const arrow = ARROWS[event.key];
    const isAhead = (right: number, down: number): boolean =>
      right * arrow.right + down * arrow.down > Math.hypot(right, down) / 2;
    const [x, y] = cursor === undefined ? [width / 2, height / 2] : [points.x[cursor], points.y[cursor]];
    setCursor(nearestPoint(points, x, y, isAhead) ?? cursor);
  }

  return (
    <figure class="chart scatter">
      <AxisTitle axis={map.axes[1]} number={2} />
      <div class="chart-area" ref={ref}>
        <canvas
          ref={canvas}
          style={{ ...inPixels({ width, height }), cursor: cursor === undefined ? 'default' : 'pointer' }}
          role="application"
          aria-label={label}
          aria-description={t('Arrow keys move from point to point, Enter picks.')}
          tabIndex={0}
          onPointerMove={(event) => setCursor(pointAt(event))}
          onPointerLeave={() => setCursor(undefined)}
          onBlur={() => setCursor(undefined)}
          onClick={(event) => pick(pointAt(event))}
          onKeyDown={onKeyDown}
        />
        {cursor !== undefined && (
          <>
            <div class="point-mark" style={inPixels({ left: points.x[cursor], top: points.y[cursor] })} />
            <Tooltip x={points.x[cursor]} y={points.y[cursor]}>
              {describe(cursor)}
            </Tooltip>
          </>
        )}
      </div>
      <AxisTitle axis={map.axes[0]} number={1} />
      <figcaption class="legend">
        {inLegend.map((cluster) => (
          <span class="row" key={cluster}>
            <Swatch cluster={cluster} />
            {clusterName(cluster)}
          </span>
        ))}
        {clusters.length > inLegend.length && (
          <span>{t('and {0} more', clusters.length - inLegend.length)}</span>
        )}
        {map.flagged.includes(1) && (
          <span class="row">
            <span class="swatch ring" />
            {t('Outlier')}
          </span>
        )}
      </figcaption>
    </figure>
  );
}

function AxisTitle({ axis, number }: { axis: MapAxis; number: number }): VNode {
  const columns = axis.loadings
    .slice(0, 2)
    .map(({ column, loading }) => `${loading < 0 ? '−' : '+'}${column}`);
  const text = t('PC{0} ({1}): {2}', number, formatShare(axis.varianceShare), columns.join(', '));
  return (
    <div class={`axis-title axis-${number} clipped`} title={text}>
      {text}
    </div>
  );
}
