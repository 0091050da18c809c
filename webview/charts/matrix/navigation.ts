import { signal } from '@preact/signals';
import type { DOMAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { PositionSpan } from '../../../src/analysis/results';
import { ARROWS } from '../arrows';
import {
  type Axes,
  axesOf,
  type Axis,
  type Cell,
  panned,
  revealing,
  type Shape,
  type Viewport,
  wholeMatrix,
  zoomed,
} from './viewport';

const CLICK_SLACK = 4;
const KEY_STOPS = 32;

/** What a plain drag does in a matrix whose rows can be selected. */
export const dragTool = signal<'select' | 'pan'>('select');

interface Area {
  down: PositionSpan;
  across: PositionSpan;
}

export interface MatrixNavigation {
  axes: Axes;
  isWhole: boolean;
  /** The cell under the pointer, or where the arrow keys have led. */
  cursor?: Cell;
  /** The cursor's cell, or the block being selected. */
  marked?: Area;
  isSelecting: boolean;
  zoom: (factor: number) => void;
  handlers: DOMAttributes<HTMLCanvasElement>;
}

export interface MatrixActions {
  zoomable?: boolean;
  onPick?: (cell: Cell) => void;
  onSelect?: (area: Area, mode: 'replace' | 'add') => void;
}

/** Zooming, panning, pointing and selecting, by mouse and by keyboard. */
export function useMatrixNavigation(
  shape: Shape,
  screen: Parameters<typeof axesOf>[2],
  { zoomable, onPick, onSelect }: MatrixActions,
): MatrixNavigation {
  const [chosen, setChosen] = useState<Viewport>();
  const [cursor, setCursor] = useState<Cell>();
  /** Where the block being selected began. */
  const [corner, setCorner] = useState<Cell>();
  const drag = useRef<{
    x: number;
    y: number;
    from: Viewport;
    cell: Cell;
    selects: boolean;
    hasMoved: boolean;
  }>(undefined);

  const whole = wholeMatrix(shape);
  const viewport = panned(chosen ?? whole, shape, 0, 0);
  const axes = axesOf(viewport, shape, screen);
  const { down, across } = axes;
  const centre = { top: down.start + down.span / 2, left: across.start + across.span / 2 };

  const pointAt = ({ offsetX, offsetY }: MouseEvent): Cell => ({
    top: down.start + cellsIn(down, offsetY),
    left: across.start + cellsIn(across, offsetX),
  });
  /** The cell whose value is drawn at a point. */
  const drawnCell = ({ top, left }: Cell): Cell => ({ top: snap(down, top), left: snap(across, left) });
  const between = (a: Cell, b: Cell): Area => ({
    down: spanOf(down, a.top, b.top),
    across: spanOf(across, a.left, b.left),
  });
  const zoom = (factor: number, anchor = centre): void => {
    if (zoomable)
      setChosen((current) =>
        factor ? zoomed(panned(current ?? whole, shape, 0, 0), shape, factor, anchor) : undefined,
      );
  };
  const letGo = (): void => {
    drag.current = undefined;
    setCorner(undefined);
    setCursor(undefined);
  };

  function onPointerMove(event: PointerEvent): void {
    const start = drag.current;
    const [right, below] = start ? [start.x - event.clientX, start.y - event.clientY] : [0, 0];
    const isDragging = start && (start.hasMoved ||= Math.hypot(right, below) > CLICK_SLACK);
    if (isDragging && !start.selects) {
      setChosen(panned(start.from, shape, cellsIn(down, below), cellsIn(across, right)));
      return setCursor(undefined);
    }
    if (isDragging) setCorner(start.cell);
    setCursor(drawnCell(pointAt(event)));
  }

  function onPointerUp(event: PointerEvent): void {
    const [start, cell] = [drag.current, drawnCell(pointAt(event))];
    if (start?.selects && (start.hasMoved || event.shiftKey))
      onSelect?.(between(start.cell, cell), event.shiftKey ? 'add' : 'replace');
    else if (start?.hasMoved === false && event.button === 0) onPick?.(cell);
    letGo();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const here = drawnCell(cursor ?? centre);
    if (key in ARROWS) {
      const stride = ({ span, step }: Axis): number => step * Math.ceil(span / step / KEY_STOPS);
      const next = drawnCell({
        top: here.top + ARROWS[key].down * stride(down),
        left: here.left + ARROWS[key].right * stride(across),
      });
      if (event.shiftKey && onSelect) setCorner(corner ?? here);
      setCursor(next);
      setChosen(revealing(viewport, shape, next));
    } else if (key === '+' || key === '=') zoom(2, cursor);
    else if (key === '-') zoom(1 / 2, cursor);
    else if (key === '0') zoom(0);
    else if (key === 'Enter') onPick?.(here);
    else if (key === ' ') onSelect?.(between(here, here), 'add');
    else return key === 'Escape' ? letGo() : undefined;
    event.preventDefault();
  }

  const handlers: MatrixNavigation['handlers'] = {
    onPointerDown(event) {
      if (event.button > 1) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const pans =
        !onSelect || event.button === 1 || event.altKey || (dragTool.value === 'pan' && !event.shiftKey);
      const cell = drawnCell(pointAt(event));
      drag.current = {
        x: event.clientX,
        y: event.clientY,
        from: viewport,
        cell,
        selects: !pans,
        hasMoved: false,
      };
    },
    onWheel(event) {
      if (!zoomable) return;
      event.preventDefault();
      zoom(2 ** (-event.deltaY / 240), pointAt(event));
    },
    onKeyUp({ key }) {
      if (key !== 'Shift' || drag.current || !corner || !cursor) return;
      onSelect?.(between(corner, cursor), 'add');
      setCorner(undefined);
    },
    onPointerMove,
    onPointerUp,
    onKeyDown,
    onPointerCancel: letGo,
    onPointerLeave: letGo,
    onBlur: letGo,
  };
  const marked = cursor && between(corner ?? cursor, cursor);
  return {
    axes,
    isWhole: viewport.span === whole.span,
    cursor,
    marked,
    isSelecting: corner !== undefined,
    zoom,
    handlers,
  };
}

function cellsIn({ span, pixels }: Axis, length: number): number {
  return (length * span) / pixels;
}

function snap({ size, step }: Axis, position: number): number {
  return Math.floor(Math.max(0, Math.min(size - 1, position)) / step) * step;
}

/** A drawn cell stands for the `step` positions from its own. */
function spanOf({ size, step }: Axis, a: number, b: number): PositionSpan {
  return { start: Math.min(a, b), end: Math.min(size, Math.max(a, b) + step) };
}
