// What STING and WaveCluster share: their parameters, the choice of a grid, and the way from cells to rows.
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import type { Settings } from '../../core/parameters';
import { formatCount } from '../../core/wording';
import type { Footprint } from '../../space/footprint';
import { indicatorNames } from '../../space/points';
import type { Clustering, ClusteringInput } from '../method';
import { clusterSizeParameter, noiseNotices, suggestClusterSize, withoutSmallClusters } from '../noise';
import { frameOf, type GridFrame, MOST_AXES } from './frame';
import { cellCount } from './lattice';
import { type Grid, quantize, shapeOf } from './quantize';
import { type Density, suggestThreshold, type Threshold } from './threshold';

export const gridParameters = {
  cells: {
    type: 'integer',
    title: t('Cells'),
    summary: t('How many cells lie along the longest side. By default, the number that parts the rows best.'),
    min: 2,
    max: 4096,
  },
  density: {
    type: 'number',
    title: t('Density'),
    summary: t(
      'How many rows make a cell dense, after smoothing. By default, the level that parts the rows best.',
    ),
    min: 0,
  },
  dimensions: {
    type: 'integer',
    title: t('Dimensions'),
    summary: t('The most axes that the grid has. More columns are reduced to so many principal components.'),
    min: 1,
    max: MOST_AXES,
    default: MOST_AXES,
  },
  minClusterSize: clusterSizeParameter,
} as const;

export interface GridSteps {
  densityOf(grid: Grid): Density;
  /** The region of each of the grid's cells, or -1. */
  regionsOf(grid: Grid, density: Density, threshold: number): Int32Array;
}

const MOST_CELLS = 2 ** 22;
const MOST_TRIED_CELLS = 2 ** 18;
const RESOLUTIONS = [8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512];
/** Once nearly every row has a cell to itself, a finer grid shows nothing more. */
const LEAST_CROWDING = 1.2;

export function clusterOnGrid(
  { space, cached }: ClusteringInput,
  settings: Settings<typeof gridParameters>,
  steps: GridSteps,
  compute: Compute,
): Clustering {
  const { dimensions, minClusterSize = suggestClusterSize(space) } = settings;
  const frame = cached(['grid-frame', dimensions], () => frameOf(space.coordinates, dimensions, compute));
  const tried = settings.cells
    ? [checkedCells(frame, settings.cells)]
    : RESOLUTIONS.filter((cells) => cellCount(shapeOf(frame, cells)) <= MOST_TRIED_CELLS);
  const { cells, density: suggested } = bestResolution(frame, tried, steps, minClusterSize, compute);
  const density = settings.density ?? suggested;
  const grid = quantize(frame, cells);
  const regionOf = steps.regionsOf(grid, steps.densityOf(grid), density);
  const labels = withoutSmallClusters(
    grid.cellOf.map((cell) => (cell < 0 ? -1 : regionOf[cell])),
    minClusterSize,
  );
  const mend = t('Every row is noise: no dense region holds enough rows. Lower density or minClusterSize.');
  return {
    labels,
    chosen: { cells, density, minClusterSize },
    notices: [...frame.notices, ...noiseNotices(labels, 1, mend)],
  };
}

function checkedCells(frame: GridFrame, cells: number): number {
  const total = cellCount(shapeOf(frame, cells));
  if (total <= MOST_CELLS) return cells;
  throw new InputError(
    'too-large',
    t(
      'The grid would have {0} cells, and can have up to {1}. Lower cells or dimensions.',
      formatCount(total),
      formatCount(MOST_CELLS),
    ),
  );
}

/** Goes from coarse to fine, and keeps the coarsest of the best. */
function bestResolution(
  frame: GridFrame,
  tried: number[],
  steps: GridSteps,
  minSize: number,
  compute: Compute,
): Threshold & { cells: number } {
  let best = { cells: tried[0], density: 0, merit: -Infinity };
  for (const [i, cells] of tried.entries()) {
    compute.progress(i / tried.length);
    const grid = quantize(frame, cells);
    if (i > 0 && crowding(grid) < LEAST_CROWDING * frame.copies) break;
    const density = steps.densityOf(grid);
    const dispersion = density.dispersion * frame.copies;
    const threshold = suggestThreshold({ ...density, dispersion }, frame.rowCount, minSize, compute);
    if (threshold.merit > best.merit) best = { ...threshold, cells };
  }
  return best;
}

/** How many rows a row's cell holds, on average. */
function crowding({ values, cellOf }: Grid): number {
  return values.reduce((total, count) => total + count * count, 0) / cellOf.length;
}

/** Each row's place on every axis, and its cell. */
export function gridFootprint({ space }: ClusteringInput, { dimensions }: { dimensions: number }): Footprint {
  const { coordinates, rowCount } = space;
  const width = indicatorNames(coordinates).length;
  const placeBytes = 8 * Math.min(width, dimensions);
  const isReduced = width > dimensions || coordinates.categories.length > 0;
  return [{ count: rowCount, shared: isReduced ? placeBytes : 0, plain: placeBytes + 12 }];
}
