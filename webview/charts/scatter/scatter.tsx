import '../charts.css';
import './scatter.css';
import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { MapAxis, MapPoints, MapResult, Region } from '../../../src/analysis/results';
import { axisMargins, drawAxes, drawLoadings } from './axes';
import { drawBadges, drawPoints, type Scene } from './drawing';
import { frameOf, placePoints, WHOLE } from './frame';
import { type Exploring, useGestures } from './gestures';
import { freshContext, inPixels, useSurface } from '../surface';
import { Tooltip } from '../tooltip';

interface ScatterProps {
  label: string;
  map: MapResult;
  /** The map's own, or those of a closer look. */
  points: MapPoints;
  selected?: { has: (row: number) => boolean };
  showsLoadings?: boolean;
  exploring?: Exploring;
  /** Told which part of the map shows. */
  onRegion?: (region: Region) => void;
  describe: (point: number) => ComponentChildren;
  onPick: (point: number) => void;
  /** The legend. */
  children: ComponentChildren;
}

/** Rows as points, with a ring around each outlier. Those outside the selection fade. */
export function Scatter(props: ScatterProps): VNode {
  const { label, map, points, selected, showsLoadings, exploring, onRegion, describe, onPick } = props;
  const { ref, width, height, themeVersion } = useSurface();
  const canvas = useRef<HTMLCanvasElement>(null);
  const zoom = exploring?.zoom ?? WHOLE;
  const { left, bottom } = useMemo(
    () => axisMargins(map.axes, frameOf(map, { width, height }, WHOLE)),
    [map, width, height],
  );
  const size = { width: width - left, height: height - bottom };
  const frame = useMemo(() => frameOf(map, size, zoom), [map, width, height, zoom]);
  const scene = useMemo((): Scene => {
    const isSelected = selected && ((row: number): boolean => selected.has(row));
    return { frame, legend: map.legend, points, pixels: placePoints(frame, points), isSelected };
  }, [frame, points, selected]);
  const { cursor, outline, handlers } = useGestures(scene, left, onPick, exploring);

  useEffect(() => onRegion?.(frame.region), [frame]);
  useLayoutEffect(() => {
    const context = freshContext(canvas.current!, width, height);
    if (size.width <= 0 || size.height <= 0) return;
    context.translate(left, 0);
    drawAxes(context, map.axes, frame, left);
    context.rect(0, 0, size.width, size.height);
    context.clip();
    drawPoints(context, scene);
    drawBadges(context, scene);
    if (showsLoadings) drawLoadings(context, map.loadings, frame, frameOf(map, size, WHOLE));
  }, [scene, showsLoadings, themeVersion]);

  const keys = exploring
    ? t(
        'Arrow keys move from point to point, Enter picks and Space selects. Shift with arrow keys draws a box, and Enter selects its rows. Plus and minus zoom, and Control with arrow keys pans.',
      )
    : t('Arrow keys move from point to point, Enter picks.');
  const [x, y] = cursor === undefined ? [] : [left + scene.pixels.x[cursor], scene.pixels.y[cursor]];
  return (
    <figure class="chart scatter">
      <AxisTitle axis={map.axes[1]} along="y" />
      <div class="chart-area" ref={ref}>
        <canvas
          ref={canvas}
          style={inPixels({ width, height })}
          data-tool={cursor === undefined ? exploring?.tool : 'pick'}
          role="application"
          aria-label={label}
          aria-description={keys}
          tabIndex={0}
          {...handlers}
        />
        {outline && (
          <svg class="lasso" style={inPixels({ left, ...size })} aria-hidden="true">
            <polygon points={outline.join(' ')} />
          </svg>
        )}
        {cursor !== undefined && (
          <>
            <div class="point-mark" style={inPixels({ left: x!, top: y! })} />
            <Tooltip x={x!} y={y!}>
              {describe(cursor)}
            </Tooltip>
          </>
        )}
      </div>
      <AxisTitle axis={map.axes[0]} along="x" />
      {props.children}
    </figure>
  );
}

function AxisTitle({ axis: { title }, along }: { axis: MapAxis; along: 'x' | 'y' }): VNode {
  return (
    <div class={`scatter-title along-${along} clipped`} title={title}>
      {title}
    </div>
  );
}
