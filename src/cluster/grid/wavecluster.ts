import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { indicesWhere } from '../../core/arrays';
import { defineClustering } from '../method';
import { clusterOnGrid, gridFootprint, gridParameters } from './grid-method';
import { coarserCell, type Filter, filtered, type Lattice } from './lattice';
import { connectedRegions } from './regions';
import type { Density } from './threshold';

/** Low-pass filters, scaled to keep the number of rows. The spline is Cohen, Daubechies and Feauveau's (3, 1). */
const WAVELETS = {
  spline: { taps: [0.25, 0.75, 0.75, 0.25], first: -1, step: 2 },
  cdf22: { taps: [-0.25, 0.5, 1.5, 0.5, -0.25], first: -2, step: 2 },
  haar: { taps: [1, 1], first: 0, step: 2 },
} satisfies Record<string, Filter>;

export const waveCluster = defineClustering({
  id: 'wavecluster',
  title: t('WaveCluster'),
  family: t('Grid'),
  summary: t('Nested or winding shapes in a few columns, amid much noise. Quick on very many rows.'),
  source: 'Sheikholeslami, Chatterjee and Zhang 1998',
  needs: 'coordinates',
  cost: { time: 'n d², then only the cells', memory: 'n' },
  parameters: {
    ...gridParameters,
    wavelet: {
      type: 'choice',
      title: t('Wavelet'),
      summary: t('The spline smooths most, cdf22 sharpens edges, and haar only adds cells up.'),
      choices: ['spline', 'cdf22', 'haar'],
      default: 'spline',
    },
    levels: {
      type: 'integer',
      title: t('Levels'),
      summary: t('How often the transform is applied. Each time halves the resolution.'),
      min: 1,
      max: 6,
      default: 1,
    },
  },
  footprint: gridFootprint,
  run: (input, { wavelet, levels, ...settings }, compute) =>
    clusterOnGrid(
      input,
      settings,
      {
        densityOf: (grid) => smoothBand(grid, wavelet, levels),
        regionsOf: (grid, band, threshold) => lookUpTable(grid, band, threshold, levels, compute),
      },
      compute,
    ),
});

/** The sub-band that is low-pass along every axis. The others hold only edges, and are never needed. */
export function smoothBand(grid: Lattice, wavelet: keyof typeof WAVELETS, levels: number): Density {
  const transform = (filter: Filter): Lattice =>
    Array<Filter>(levels).fill(filter).reduce<Lattice>(filtered, grid);
  const { shape, values } = transform(WAVELETS[wavelet]);
  const gain = WAVELETS[wavelet].taps.reduce((total, tap) => total + (tap * tap) / 2, 0);
  const dispersion = gain ** grid.shape.filter((cells) => cells > 1).length;
  return { shape, values, counts: transform(WAVELETS.haar).values, dispersion };
}

/** For each cell of the grid, the connected component of the band that it became part of. */
function lookUpTable(
  grid: Lattice,
  band: Lattice,
  threshold: number,
  levels: number,
  compute: Compute,
): Int32Array {
  const { shape, values } = band;
  const significant = indicesWhere(values.length, (cell) => values[cell] > 0 && values[cell] >= threshold);
  const componentOf = connectedRegions(shape, significant, compute);
  return Int32Array.from(grid.values, (count, cell) =>
    count === 0 ? -1 : componentOf[coarserCell(grid.shape, cell, shape, 2 ** levels)],
  );
}
