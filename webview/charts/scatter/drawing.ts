import type { LegendEntry, MapPoints } from '../../../src/analysis/results';
import { type Frame, isInside } from './frame';
import type { Points } from './layout';
import { clusterVariable, themeValue } from '../surface';

type Context = CanvasRenderingContext2D;

/** The points as they are on the screen. */
export interface Scene {
  frame: Frame;
  legend: LegendEntry[];
  points: MapPoints;
  pixels: Points;
  /** Undefined when nothing is selected. */
  isSelected?: (row: number) => boolean;
}

const BAND_COLORS = 7;
/** Below this a square looks like a circle, and is many times quicker to draw. */
const SMALLEST_CIRCLE = 2;
/** An outline would drown the colour of a smaller one. */
const SMALLEST_OUTLINED = 3.5;
const FADED = 0.12;
const BADGE_RADIUS = 9;
const MOST_BADGES = 10;
/** A badge would hide a smaller cluster. */
const FEWEST_FOR_BADGE = 8;

export function entryVariable(entry: LegendEntry, index: number): string {
  if (entry.kind === 'cluster') return clusterVariable(entry.cluster);
  if (entry.kind === 'level') return clusterVariable(index + 1);
  if (entry.kind === 'band') return `--band-${1 + Math.round(entry.height * (BAND_COLORS - 1))}`;
  return entry.kind === 'other' ? clusterVariable(0) : '--missing';
}

export function drawPoints(context: Context, { frame, legend, points, pixels, isSelected }: Scene): void {
  const { x, y } = pixels;
  const visible: number[] = [];
  for (let i = 0; i < x.length; i++) if (isInside(frame, x[i], y[i])) visible.push(i);
  const radius = Math.max(1.2, Math.min(4.5, Math.sqrt((frame.width * frame.height) / visible.length) / 6));
  const variables = legend.map(entryVariable);
  const colors = new Map([...new Set(variables)].map((variable) => [variable, themeValue(variable)]));
  const isHighContrast = document.body.className.includes('high-contrast');
  context.strokeStyle = themeValue('--vscode-foreground');

  function drawLayer(layer: number[], alpha: number, size: number, isOutlined: boolean): void {
    context.globalAlpha = alpha;
    context.lineWidth = 0.75;
    let color: string | undefined;
    for (const i of layer) {
      const own = colors.get(variables[points.entries[i]])!;
      if (own !== color) context.fillStyle = color = own;
      if (size < SMALLEST_CIRCLE) {
        context.fillRect(x[i] - size, y[i] - size, 2 * size, 2 * size);
        continue;
      }
      traceCircle(context, x[i], y[i], size);
      context.fill();
      if (isOutlined && size >= SMALLEST_OUTLINED) context.stroke();
    }
    context.lineWidth = 1.25;
    for (const i of layer.filter((point) => points.flagged[point])) {
      traceCircle(context, x[i], y[i], size + 3);
      context.stroke();
    }
  }

  if (isSelected) {
    const [chosen, others] = [true, false].map((is) =>
      visible.filter((i) => isSelected(points.rows[i]) === is),
    );
    drawLayer(others, isHighContrast ? 2 * FADED : FADED, radius, false);
    // A few selected rows must stand out among thousands.
    drawLayer(chosen, 1, chosen.length < 200 ? Math.max(SMALLEST_OUTLINED, radius) : radius, true);
  } else drawLayer(visible, isHighContrast ? 1 : 0.8, radius, isHighContrast);
  context.globalAlpha = 1;
}

/** Each cluster's number, in its middle, so that colour is not the only way to tell them apart. */
export function drawBadges(context: Context, { frame, legend, points, pixels }: Scene): void {
  if (legend.length < 2) return;
  context.font = `600 11px ${themeValue('--vscode-font-family')}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.strokeStyle = themeValue('--vscode-editor-background');
  context.lineWidth = 2;
  for (const entry of legend.slice(0, MOST_BADGES)) {
    if (entry.kind !== 'cluster' || entry.cluster === 0) continue;
    const members: number[] = [];
    for (let i = 0; i < points.rows.length; i++) {
      if (points.clusters[i] === entry.cluster && isInside(frame, pixels.x[i], pixels.y[i])) members.push(i);
    }
    if (members.length < FEWEST_FOR_BADGE) continue;
    const [x, y] = middleMember(members, pixels);
    context.fillStyle = themeValue(clusterVariable(entry.cluster));
    traceCircle(context, x, y, BADGE_RADIUS);
    context.fill();
    context.stroke();
    context.fillStyle = 'black';
    context.fillText(String(entry.cluster), x, y + 0.5);
  }
}

/** The one nearest to their mean, which may itself lie between two islands or inside a ring. */
function middleMember(members: number[], { x, y }: Points): [number, number] {
  const [meanX, meanY] = [x, y].map(
    (values) => members.reduce((sum, i) => sum + values[i], 0) / members.length,
  );
  const gap = (i: number): number => (x[i] - meanX) ** 2 + (y[i] - meanY) ** 2;
  const middle = members.reduce((best, i) => (gap(i) < gap(best) ? i : best));
  return [x[middle], y[middle]];
}

function traceCircle(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}
