import type { Loading, MapAxis } from '../../../src/analysis/results';
import { type Frame, pixelX, pixelY } from './frame';
import { type Tick, ticksOf } from './ticks';
import { shortened, shortenedName } from '../shortened';
import { textWidth, themeValue } from '../surface';

type Context = CanvasRenderingContext2D;

const GAP = 6;
const LINE_HEIGHT = 15;
const WIDEST_LABEL = 150;
/** The pixels that a tick needs along the x and the y axis. */
const ROOM = { values: [90, 45], levels: [48, 16] };
/** How far towards the edge of the plot the longest arrow goes. */
const ARROW_REACH = 0.8;

function axisTicks(axes: MapAxis[], { region, width, height }: Frame): Tick[][] {
  return axes.map((axis, i) => {
    const room = ROOM[Array.isArray(axis.units) ? 'levels' : 'values'][i];
    return ticksOf(axis, region[i], [width, height][i] / room);
  });
}

/** The room for the ticks' labels. It doesn't follow the zoom, or the points would jump under the pointer. */
export function axisMargins(axes: MapAxis[], whole: Frame): { left: number; bottom: number } {
  const widest = Math.max(...axisTicks(axes, whole)[1].map(({ text }) => textWidth(text)));
  const least = axes[1].units === 'date' ? textWidth('2000-00-00') : 40;
  return {
    left: axes[1].units
      ? Math.ceil(Math.min(WIDEST_LABEL, whole.width / 4, Math.max(least, widest))) + GAP
      : 0,
    bottom: axes[0].units ? LINE_HEIGHT + GAP : 0,
  };
}

/** The context's origin is the plot's top left corner, with `margin` to the left of it. */
export function drawAxes(context: Context, axes: MapAxis[], frame: Frame, margin: number): void {
  const { width, height } = frame;
  const [across, up] = axisTicks(axes, frame);
  const write = (axis: number, text: string, x: number, y: number, room: number): void =>
    // A name can lose its end, but a number must keep its digits.
    context.fillText(Array.isArray(axes[axis].units) ? shortened(text, room) : text, x, y, room);
  setLabelFont(context);
  context.fillStyle = themeValue('--vscode-descriptionForeground');
  const grid = new Path2D();
  context.textAlign = 'center';
  const room =
    across.length > 1 ? pixelX(frame, across[1].value) - pixelX(frame, across[0].value) - GAP : width;
  for (const { value, text } of across) {
    const x = Math.round(pixelX(frame, value));
    const half = Math.min(room, textWidth(text)) / 2;
    grid.rect(x, 0, 1, height);
    if (x - half >= -margin && x + half <= width + GAP)
      write(0, text, Math.min(x, width - half), height + GAP + LINE_HEIGHT / 2, room);
  }
  context.textAlign = 'right';
  for (const { value, text } of up) {
    const y = Math.round(pixelY(frame, value));
    grid.rect(0, y, width, 1);
    write(1, text, -GAP, Math.max(GAP, y), margin - GAP);
  }
  context.globalAlpha = 0.16;
  context.fill(grid);
  context.globalAlpha = 1;
  context.strokeStyle = themeValue('--line');
  context.strokeRect(0.5, 0.5, width - 1, height - 1);
}

/** Arrows from the mean, as long as the whole map has room for. */
export function drawLoadings(context: Context, loadings: Loading[], frame: Frame, whole: Frame): void {
  const room = (value: number, axis: number): number =>
    value ? whole.region[axis][Number(value > 0)] / value : Infinity;
  const scale = ARROW_REACH * Math.min(...loadings.flatMap(({ x, y }) => [room(x, 0), room(y, 1)]));
  const [fromX, fromY] = [pixelX(frame, 0), pixelY(frame, 0)];
  const arrows = new Path2D();
  const labels: { text: string; left: number; right: number; y: number }[] = [];
  for (const loading of loadings) {
    const [x, y] = [pixelX(frame, scale * loading.x), pixelY(frame, scale * loading.y)];
    const angle = Math.atan2(y - fromY, x - fromX);
    for (const [length, turn] of [
      [Math.hypot(x - fromX, y - fromY), 0],
      [8, 0.4],
      [8, -0.4],
    ]) {
      arrows.moveTo(x, y);
      arrows.lineTo(x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn));
    }
    if (x < 0 || x > frame.width) continue;
    const text = shortenedName(loading.title, WIDEST_LABEL * 1.5);
    const length = textWidth(text);
    const left = Math.max(GAP, Math.min(frame.width - length - GAP, x < fromX ? x - length - GAP : x + GAP));
    const outwards = y < fromY ? -1 : 1;
    const label = { text, left, right: left + length, y: y + GAP * outwards };
    const collides = (other: typeof label): boolean =>
      other.left < label.right && label.left < other.right && Math.abs(other.y - label.y) < LINE_HEIGHT;
    while (labels.some(collides)) label.y += outwards;
    labels.push(label);
  }
  const [ink, paper] = [themeValue('--vscode-foreground'), themeValue('--vscode-editor-background')];
  setLabelFont(context);
  Object.assign(context, { textAlign: 'left', lineJoin: 'round', lineWidth: 1.25, strokeStyle: ink });
  context.stroke(arrows);
  Object.assign(context, { lineWidth: 4, strokeStyle: paper, fillStyle: ink });
  for (const { text, left, y } of labels) {
    context.strokeText(text, left, y);
    context.fillText(text, left, y);
  }
}

function setLabelFont(context: Context): void {
  context.font = `12px ${themeValue('--vscode-font-family')}`;
  context.textBaseline = 'middle';
}
