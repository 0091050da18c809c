import { clusteringMethods } from '../../src/analysis/catalog';
import { parseRecipe } from '../../src/analysis/recipe/recipe';
import { Session } from '../../src/analysis/session';
import type { ClusteringMethod } from '../../src/cluster/method';
import type { Compute } from '../../src/compute/compute';
import { extent } from '../../src/core/statistics';
import { type Shape, shapes } from './shapes';

const CELL = 104;
const PADDING = 8;
const TITLE_WIDTH = 96;
const HEADER = 28;
const NOISE_COLOR = '#bbb';
const COLORS = ['#5a9cfc', '#f0a000', '#0a8760', '#c872bc', '#9348fa', '#e42c0a', '#d8a8fc', '#00ccbc'];

/** Every method against every shape, as SVG. */
export function gallery(compute: Compute): string {
  const methods = clusteringMethods.filter(({ id, learns }) => id === 'auto' || !learns);
  const [width, height] = [TITLE_WIDTH + shapes.length * CELL, HEADER + methods.length * CELL];
  const left = (column: number): number => TITLE_WIDTH + column * CELL;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="sans-serif" font-size="13" stroke-width="2.4" stroke-linecap="round">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...shapes.map(
      ({ title }, i) => `<text x="${left(i) + CELL / 2}" y="19" text-anchor="middle">${title}</text>`,
    ),
    ...methods.flatMap((method, line) => [
      `<g transform="translate(0 ${HEADER + line * CELL})"><path d="M0 0H${width}" stroke="#ddd" stroke-width="1"/>`,
      `<text x="${PADDING}" y="${CELL / 2 + 4}">${method.id}</text>`,
      ...shapes.map(
        (shape, i) =>
          `<g transform="translate(${left(i)})">${dots(shape, labelsOf(method, shape, compute))}</g>`,
      ),
      '</g>',
    ]),
    '</svg>\n',
  ].join('\n');
}

function labelsOf(
  { id, parameters }: ClusteringMethod,
  { points, groups }: Shape,
  compute: Compute,
): Int32Array {
  const k = Math.max(...groups);
  const isTold = k > 0 && id !== 'auto' && 'k' in parameters;
  const csv = ['x,y', ...points].join('\n');
  const recipe = parseRecipe({ version: 1, clustering: { id, parameters: isTold ? { k } : {} } });
  return new Session(new TextEncoder().encode(csv), compute).stages.clusters(recipe).value.labels;
}

function dots({ points }: Shape, labels: Int32Array): string {
  const [x, y] = [0, 1].map((axis) => {
    const values = Float64Array.from(points, (point) => point[axis]);
    const [low, high] = extent(values);
    return values.map((value) => Math.round(PADDING + ((CELL - 2 * PADDING) * (value - low)) / (high - low)));
  });
  const paths = new Map<string, string>();
  labels.forEach((label, i) => {
    const color = label < 0 ? NOISE_COLOR : COLORS[label % COLORS.length];
    paths.set(color, `${paths.get(color) ?? ''}M${x[i]} ${CELL - y[i]}h0`);
  });
  return [...paths].map(([color, path]) => `<path stroke="${color}" d="${path}"/>`).join('');
}
