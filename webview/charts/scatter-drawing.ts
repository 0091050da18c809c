import type { MapResult } from '../../src/analysis/results';
import type { Points } from './scatter-layout';
import { clusterVariable, themeValue } from './surface';

const BADGE_RADIUS = 9;
/** A badge would hide a smaller cluster. */
const FEWEST_FOR_BADGE = 8;

export function drawPoints(
  context: CanvasRenderingContext2D,
  map: MapResult,
  { x, y }: Points,
  area: number,
): void {
  const radius = Math.max(1.2, Math.min(4.5, Math.sqrt(area / x.length) / 6));
  const colors = new Map(
    [...new Set(map.clusters)].map((cluster) => [cluster, themeValue(clusterVariable(cluster))]),
  );
  context.globalAlpha = 0.8;
  map.clusters.forEach((cluster, i) => {
    context.fillStyle = colors.get(cluster)!;
    context.fill(circle(x[i], y[i], radius));
  });
  context.globalAlpha = 1;
  context.strokeStyle = themeValue('--vscode-foreground');
  context.lineWidth = 1.25;
  map.flagged.forEach((isFlagged, i) => isFlagged && context.stroke(circle(x[i], y[i], radius + 3)));
}

/** Each cluster's number, in its middle, so that colour is not the only way to tell them apart. */
export function drawBadges(
  context: CanvasRenderingContext2D,
  map: MapResult,
  points: Points,
  clusters: number[],
): void {
  context.font = `600 11px ${themeValue('--vscode-font-family')}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.strokeStyle = themeValue('--vscode-editor-background');
  context.lineWidth = 2;
  for (const cluster of clusters) {
    const [xs, ys] = [points.x, points.y].map((values) =>
      values.filter((_, i) => map.clusters[i] === cluster).sort(),
    );
    if (cluster === 0 || xs.length < FEWEST_FOR_BADGE) continue;
    const [x, y] = [xs[xs.length >> 1], ys[ys.length >> 1]];
    context.fillStyle = themeValue(clusterVariable(cluster));
    context.fill(circle(x, y, BADGE_RADIUS));
    context.stroke(circle(x, y, BADGE_RADIUS));
    context.fillStyle = 'black';
    context.fillText(String(cluster), x, y + 0.5);
  }
}

function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}
