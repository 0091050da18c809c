// What the pointer and the keys do on a scatter plot.
import { useRef, useState } from 'preact/hooks';
import type { Corner } from '../../../src/analysis/results';
import { ARROWS } from '../arrows';
import type { Scene } from './drawing';
import { inUnits, isInside, panned, WHOLE, type Zoom, zoomedAt } from './frame';
import { nearestPoint } from './layout';

/** What makes a plot more than a picture with hovers. */
export interface Exploring {
  zoom: Zoom;
  onZoom: (change: (zoom: Zoom) => Zoom) => void;
  /** What a plain drag does. */
  tool: 'lasso' | 'pan';
  /** The corners are in the map's units. */
  onLasso: (corners: Corner[], event: MouseEvent | KeyboardEvent) => void;
  onToggle: (point: number) => void;
  onClear: () => void;
}

interface Gestures {
  /** The point under the pointer, or the one that the keys are on. */
  cursor?: number;
  /** The lasso or box being drawn, in pixels. */
  outline?: Corner[];
  handlers: Record<`on${string}`, (event: never) => void>;
}

export const ZOOM_STEP = 1.5;
const POINTER_REACH = 16;
/** A shorter move is a click. */
const SHORTEST_DRAG = 4;
const KEY_STEPS = 20;
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

export function useGestures(
  { frame, points, pixels }: Scene,
  margin: number,
  onPick: (point: number) => void,
  exploring?: Exploring,
): Gestures {
  // The cursor is a row, because a point's index changes with the sample.
  const [cursorRow, setCursorRow] = useState<number>();
  const [lasso, setLasso] = useState<Corner[]>();
  const [box, setBox] = useState<[Corner, Corner]>();
  const drag = useRef<{ pans: boolean; path: Corner[]; hasMoved: boolean }>(undefined);

  const found = cursorRow === undefined ? -1 : points.rows.indexOf(cursorRow);
  const cursor = isInside(frame, pixels.x[found], pixels.y[found]) ? found : undefined;
  const focus: Corner =
    cursor === undefined ? [frame.width / 2, frame.height / 2] : [pixels.x[cursor], pixels.y[cursor]];
  const boxCorners: Corner[] | undefined = box && [
    box[0],
    [box[0][0], box[1][1]],
    box[1],
    [box[1][0], box[0][1]],
  ];
  const setCursor = (point?: number): void =>
    setCursorRow(point === undefined ? undefined : points.rows[point]);
  const placeOf = ({ offsetX, offsetY }: MouseEvent): Corner => [offsetX - margin, offsetY];
  const pointFrom = ([x, y]: Corner, accepts: (right: number, down: number) => boolean): number | undefined =>
    nearestPoint(pixels, x, y, (right, down) => accepts(right, down) && isInside(frame, x + right, y + down));
  const pointAt = (event: MouseEvent): number | undefined =>
    pointFrom(placeOf(event), (right, down) => Math.hypot(right, down) <= POINTER_REACH);

  function endOutline(): void {
    drag.current = undefined;
    setLasso(undefined);
    setBox(undefined);
  }

  function select(corners: Corner[], event: MouseEvent | KeyboardEvent): void {
    exploring?.onLasso(
      corners.map((corner) => inUnits(frame, corner)),
      event,
    );
    endOutline();
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button > 1) return;
    endOutline();
    const pans = exploring?.tool === 'pan' || event.button === 1 || event.altKey;
    drag.current = { pans, path: [placeOf(event)], hasMoved: false };
    (event.target as Element).setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!drag.current || !exploring) return setCursor(pointAt(event));
    const { pans, path } = drag.current;
    const [x, y] = placeOf(event);
    const [right, down] = [x - path[path.length - 1][0], y - path[path.length - 1][1]];
    if (Math.hypot(right, down) < SHORTEST_DRAG) return;
    drag.current = { pans, path: [...path, [x, y]], hasMoved: true };
    setCursor(undefined);
    if (pans) exploring.onZoom((zoom) => panned(zoom, frame, right, down));
    else setLasso(drag.current.path);
  }

  function onPointerUp(event: PointerEvent): void {
    if (!drag.current) return;
    const { pans, path, hasMoved } = drag.current;
    endOutline();
    if (hasMoved && !pans) select(path, event);
    if (hasMoved || event.button !== 0) return;
    const point = pointAt(event);
    if (point !== undefined) (event.shiftKey && exploring ? exploring.onToggle : onPick)(point);
    else if (!event.shiftKey && !pans) exploring?.onClear();
  }

  function onWheel(event: WheelEvent): void {
    if (!exploring) return;
    event.preventDefault();
    const place = placeOf(event);
    if (!drag.current && !box)
      exploring.onZoom((zoom) => zoomedAt(zoom, frame, 2 ** (-event.deltaY / 300), place));
  }

  function onArrow({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const arrow = ARROWS[key];
    const [right, down] = [(arrow.right * frame.width) / KEY_STEPS, (arrow.down * frame.height) / KEY_STEPS];
    const moved = ([x, y]: Corner): Corner => [x + right, y + down];
    if (exploring && (ctrlKey || metaKey))
      exploring.onZoom((zoom) => panned(zoom, frame, -2 * right, -2 * down));
    else if (exploring && shiftKey) {
      setBox((old) => [old?.[0] ?? focus, moved(old?.[1] ?? focus)]);
      setCursor(undefined);
    } else if (box) setBox([moved(box[0]), moved(box[1])]);
    else {
      const isAhead = (x: number, y: number): boolean =>
        x * arrow.right + y * arrow.down > Math.hypot(x, y) / 2;
      setCursor(pointFrom(focus, isAhead) ?? cursor);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (key in ARROWS) onArrow(event);
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (key === 'Escape' && (box || lasso)) endOutline();
    else if (key === 'Escape') return setCursor(undefined);
    else if (key === 'Enter' && boxCorners) select(boxCorners, event);
    else if (key === 'Enter' && cursor !== undefined) onPick(cursor);
    else if (!exploring) return;
    else if (key === ' ' && cursor !== undefined) exploring.onToggle(cursor);
    else if (key in ZOOM_KEYS) exploring.onZoom((zoom) => zoomedAt(zoom, frame, ZOOM_KEYS[key], focus));
    else if (key === '0') exploring.onZoom(() => WHOLE);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onBlur(): void {
    setCursor(undefined);
    endOutline();
  }

  const onPointerLeave = (): void => setCursor(undefined);
  return {
    cursor,
    outline: lasso ?? boxCorners,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerLeave,
      onPointerCancel: endOutline,
      onWheel,
      onKeyDown,
      onBlur,
    },
  };
}
