import type { DOMAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, panned, revealing, samplingStep, type Viewport, wholeMatrix, zoomed } from './viewport';
import { ARROWS } from './arrows';

const CLICK_SLACK = 4;
const KEY_STOPS = 32;

export interface MatrixNavigation {
  viewport: Viewport;
  step: number;
  /** The cell under the pointer, or where the arrow keys have led. */
  cursor?: Cell;
  zoom: (factor: number) => void;
  handlers: DOMAttributes<HTMLCanvasElement>;
}

interface Options {
  size: number;
  /** The drawing's width and height, in pixels. */
  side: number;
  zoomable: boolean;
  onPick?: (cell: Cell) => void;
}

/** Zooming, panning and pointing, by mouse and by keyboard. */
export function useMatrixNavigation({ size, side, zoomable, onPick }: Options): MatrixNavigation {
  const [viewport, setViewport] = useState(wholeMatrix(size));
  const [cursor, setCursor] = useState<Cell>();
  const drag = useRef<{ x: number; y: number; from: Viewport; hasMoved: boolean }>(undefined);
  const step = samplingStep(viewport, side * devicePixelRatio);
  const cellsPerPixel = viewport.span / side;
  const centre = { top: viewport.top + viewport.span / 2, left: viewport.left + viewport.span / 2 };

  const pointAt = ({ offsetX, offsetY }: MouseEvent): Cell => ({
    top: viewport.top + offsetY * cellsPerPixel,
    left: viewport.left + offsetX * cellsPerPixel,
  });
  /** The cell whose value is drawn at a point. */
  const drawnCell = ({ top, left }: Cell): Cell => {
    const snap = (position: number): number =>
      Math.floor(Math.max(0, Math.min(size - 1, position)) / step) * step;
    return { top: snap(top), left: snap(left) };
  };
  const zoom = (factor: number, anchor = centre): void => {
    if (zoomable) setViewport((current) => zoomed(current, size, factor, anchor));
  };

  function onPointerMove(event: PointerEvent): void {
    const start = drag.current;
    const [right, down] = start ? [start.x - event.clientX, start.y - event.clientY] : [0, 0];
    if (start && (start.hasMoved ||= Math.hypot(right, down) > CLICK_SLACK)) {
      setViewport(panned(start.from, size, down * cellsPerPixel, right * cellsPerPixel));
      setCursor(undefined);
    } else setCursor(drawnCell(pointAt(event)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) {
      const stride = step * Math.ceil(viewport.span / step / KEY_STOPS);
      const { top, left } = cursor ?? centre;
      const next = drawnCell({
        top: top + ARROWS[key].down * stride,
        left: left + ARROWS[key].right * stride,
      });
      setCursor(next);
      setViewport(revealing(viewport, size, next));
    } else if (key === '+' || key === '=') zoom(2, cursor);
    else if (key === '-') zoom(1 / 2, cursor);
    else if (key === '0') zoom(0);
    else if (key === 'Enter') onPick?.(cursor ?? drawnCell(centre));
    else if (key === 'Escape') setCursor(undefined);
    else return;
    event.preventDefault();
  }

  const handlers: MatrixNavigation['handlers'] = {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      drag.current = { x: event.clientX, y: event.clientY, from: viewport, hasMoved: false };
    },
    onPointerUp(event) {
      if (drag.current?.hasMoved === false) onPick?.(drawnCell(pointAt(event)));
      drag.current = undefined;
    },
    onWheel(event) {
      if (!zoomable) return;
      event.preventDefault();
      zoom(2 ** (-event.deltaY / 240), pointAt(event));
    },
    onPointerMove,
    onKeyDown,
    onPointerCancel: () => (drag.current = undefined),
    onPointerLeave: () => setCursor(undefined),
    onBlur: () => setCursor(undefined),
  };
  return { viewport, step, cursor, zoom, handlers };
}
