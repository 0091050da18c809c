import '../charts.css';
import './matrix.css';
import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Block, drawCellTexts, readableCells } from './cell-texts';
import { fitLanes, type Lane, Lanes, tallestSquare } from './lanes';
import { type Loader, useNewest } from './loading';
import { dragTool, type MatrixActions, useMatrixNavigation } from './navigation';
import type { Ramp } from './palette';
import { MatrixTools, samplingNote } from './tools';
import { freshContext, inPixels, useSurface } from '../surface';
import { TileCache, type TileSource } from './tile-cache';
import { Tooltip } from '../tooltip';
import { type Cell, pixelsOf, visibleTiles } from './viewport';

interface HeatmapProps extends MatrixActions {
  label: string;
  rows: number;
  /** Left out for a square matrix, which is drawn square. */
  columns?: number;
  /** A new function means a new matrix. */
  source: TileSource;
  tileCells?: number;
  ramp: Ramp;
  /** The words for the ramp's two ends. */
  ends: [string, string];
  lanes: Lane[];
  cellTexts?: Loader<Block, string[][]>;
  describe: (cell: Cell) => ComponentChildren;
  /** More of the legend. */
  children?: ComponentChildren;
}

/** How much wider than high a table's cells are when zoomed in. */
const TABLE_CELL_ASPECT = 3;
const NARROWEST_TEXT = 30;

/** A matrix of any size, drawn from tiles. */
export function Heatmap(props: HeatmapProps): VNode {
  const { label, rows, columns = rows, source, tileCells = 256, ramp, ends, zoomable, onSelect } = props;
  const isSquare = props.columns === undefined;
  const { ref, themeVersion, ...room } = useSurface();
  const { lanes, frame } = fitLanes(props.lanes, room.width, room.height, isSquare);
  const { width, height } = frame;
  const isShown = width > 0 && height > 0;
  const navigation = useMatrixNavigation(
    { rows, columns, ratio: isSquare || !isShown ? 1 : width / height / TABLE_CELL_ASPECT },
    { width, height, density: devicePixelRatio, tileCells },
    props,
  );
  const { axes, cursor, marked, isSelecting } = navigation;
  const axesKey = JSON.stringify(axes);

  const canvas = useRef<HTMLCanvasElement>(null);
  const [loadCount, setLoadCount] = useState(0);
  const cache = useMemo(() => new TileCache(source, () => setLoadCount((count) => count + 1)), [source]);
  const tiles = isShown ? visibleTiles(axes, tileCells) : [];
  const texts = useNewest(props.cellTexts, readableCells(axes, NARROWEST_TEXT));
  useEffect(() => () => cache.want([]), [cache]);
  useEffect(() => cache.want(tiles), [cache, axesKey]);
  useLayoutEffect(() => {
    const context = freshContext(canvas.current!, width, height);
    cache.draw(context, axes, ramp);
    if (texts) drawCellTexts(context, axes, { ...texts.params, lines: texts.value });
  }, [loadCount, axesKey, texts, ramp, themeVersion]);

  const [down, across] = marked
    ? [pixelsOf(axes.down, marked.down), pixelsOf(axes.across, marked.across)]
    : [];
  const mark = down &&
    across && {
      top: frame.top + down.from,
      left: frame.left + across.from,
      width: across.length,
      height: down.length,
    };
  const pans = zoomable && (!onSelect || dragTool.value === 'pan');
  return (
    <figure
      class={zoomable ? 'chart heatmap full' : 'chart heatmap'}
      style={{ '--tallest': isSquare ? `${tallestSquare(props.lanes, room.width)}px` : '1fr' }}
    >
      <div class="chart-area" ref={ref}>
        <canvas
          ref={canvas}
          class={pans ? 'pans' : undefined}
          style={inPixels(frame)}
          role="application"
          aria-label={label}
          aria-description={
            onSelect
              ? t('Arrow keys move, and select with Shift. Plus and minus zoom, Enter finds similar rows.')
              : t('Arrow keys move, plus and minus zoom, Enter picks.')
          }
          aria-busy={!isShown || !tiles.every((tile) => cache.has(tile))}
          tabIndex={0}
          {...navigation.handlers}
        />
        {isShown && <Lanes lanes={lanes} frame={frame} axes={axes} />}
        {mark && <div class={isSelecting ? 'cell-mark block' : 'cell-mark'} style={inPixels(mark)} />}
        {mark && cursor && !isSelecting && (
          <Tooltip x={mark.left + mark.width / 2} y={mark.top + mark.height / 2}>
            {props.describe(cursor)}
          </Tooltip>
        )}
      </div>
      <figcaption class="legend">
        {zoomable && <MatrixTools navigation={navigation} selects={onSelect !== undefined} />}
        <span class="ramp-key">
          <span>{ends[0]}</span>
          <span class="ramp" style={{ background: `linear-gradient(to right, var(--ramp-${ramp}))` }} />
          <span>{ends[1]}</span>
        </span>
        {props.children}
        <span class="sampling">{isShown && samplingNote(axes, isSquare)}</span>
      </figcaption>
    </figure>
  );
}
