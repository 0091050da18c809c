import './charts.css';
import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { IconButton } from '../controls/buttons';
import { formatCount } from '../format';
import { drawCellTexts } from './cell-texts';
import { Swatch } from './marks';
import { type Band, ClusterStrip, LabelStrip } from './matrix-strips';
import { useMatrixNavigation } from './matrix-navigation';
import { freshContext, inPixels, textWidth, useSurface } from './surface';
import { type Ramp, TileCache, type TileSource } from './tile-cache';
import { Tooltip } from './tooltip';
import { type Cell, visibleTiles } from './viewport';

interface HeatmapProps {
  label: string;
  /** Give the heatmap a new `key` with a new size. */
  size: number;
  /** A new function means a new matrix. */
  source: TileSource;
  ramp: Ramp;
  /** The words for the ramp's two ends. */
  ends: [string, string];
  bands?: Band[];
  names?: string[];
  cellText?: (cell: Cell) => string;
  zoomable?: boolean;
  describe: (cell: Cell) => ComponentChildren;
  onPick?: (cell: Cell) => void;
}

const CLUSTER_GUTTER = 20;
const LONGEST_NAME_GUTTER = 180;
const NAME_PADDING = 10;

/** A square matrix of any size, drawn from tiles. */
export function Heatmap(props: HeatmapProps): VNode {
  const {
    label,
    size,
    source,
    ramp,
    ends,
    bands,
    names,
    cellText,
    zoomable = false,
    describe,
    onPick,
  } = props;
  const { ref, width, height, themeVersion } = useSurface();
  const nameWidth = useMemo(() => Math.max(0, ...(names ?? []).map(textWidth)), [names]);
  const gutter = names
    ? Math.ceil(Math.min(nameWidth + NAME_PADDING, LONGEST_NAME_GUTTER, width / 3, height / 3))
    : CLUSTER_GUTTER;
  const side = Math.max(0, Math.min(width, height) - gutter);
  const { viewport, step, cursor, zoom, handlers } = useMatrixNavigation({ size, side, zoomable, onPick });

  const canvas = useRef<HTMLCanvasElement>(null);
  const [loadCount, setLoadCount] = useState(0);
  const cache = useMemo(() => new TileCache(source, () => setLoadCount((count) => count + 1)), [source]);
  const tiles = side > 0 ? visibleTiles(viewport, size, step) : [];
  useEffect(() => () => cache.want([]), [cache]);
  useEffect(() => cache.want(tiles), [cache, viewport, step, side]);
  useLayoutEffect(() => {
    const context = freshContext(canvas.current!, side, side);
    cache.draw(context, viewport, side, step, ramp);
    if (cellText) drawCellTexts(context, viewport, side, cellText);
  }, [loadCount, viewport, step, side, ramp, themeVersion]);

  const noise = bands?.find(({ cluster }) => cluster === 0);
  const scale = side / viewport.span;
  const mark = cursor && {
    top: gutter + (cursor.top - viewport.top) * scale,
    left: gutter + (cursor.left - viewport.left) * scale,
    width: step * scale,
    height: step * scale,
  };
  return (
    <figure class="chart heatmap" style={{ gridTemplateRows: `minmax(0, ${width}px) auto` }}>
      <div class="chart-area" ref={ref}>
        {(['top', 'left'] as const).map((edge) => {
          const strip = { edge, viewport, side, gutter };
          return names ? (
            <LabelStrip {...strip} names={names} />
          ) : (
            <ClusterStrip {...strip} bands={bands ?? []} />
          );
        })}
        <canvas
          ref={canvas}
          style={inPixels({ top: gutter, left: gutter, width: side, height: side })}
          role="application"
          aria-label={label}
          aria-description={t('Arrow keys move, plus and minus zoom, Enter picks.')}
          aria-busy={side === 0 || !tiles.every((tile) => cache.has(tile))}
          tabIndex={0}
          {...handlers}
        />
        {mark && <div class="cell-mark" style={inPixels(mark)} />}
        {mark && (
          <Tooltip x={mark.left + mark.width / 2} y={mark.top + mark.height / 2}>
            {describe(cursor)}
          </Tooltip>
        )}
      </div>
      <figcaption class="legend">
        <span class="row">
          {ends[0]}
          <span class="ramp" style={{ background: `linear-gradient(to right, var(--ramp-${ramp}))` }} />
          {ends[1]}
        </span>
        {noise && (
          <span class="row">
            <Swatch cluster={0} />
            {noise.title}
          </span>
        )}
        {zoomable && (
          <span class="row">
            <IconButton icon="zoom-in" label={t('Zoom in')} onClick={() => zoom(2)} />
            <IconButton
              icon="zoom-out"
              label={t('Zoom out')}
              disabled={viewport.span === size}
              onClick={() => zoom(1 / 2)}
            />
            <IconButton
              icon="screen-full"
              label={t('Show all')}
              disabled={viewport.span === size}
              onClick={() => zoom(0)}
            />
          </span>
        )}
        {side > 0 && step > 1 && <span>{t('Sampled: 1 in {0} is drawn.', formatCount(step))}</span>}
      </figcaption>
    </figure>
  );
}
