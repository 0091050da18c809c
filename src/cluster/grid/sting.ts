import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { defineClustering } from '../method';
import { buildHierarchy, relevantCells } from './cell-hierarchy';
import { clusterOnGrid, gridFootprint, gridParameters } from './grid-method';
import { filtered, type Lattice, visitAround } from './lattice';
import { connectedRegions } from './regions';
import type { Density } from './threshold';

export const sting = defineClustering({
  id: 'sting',
  title: t('STING'),
  family: t('Grid'),
  summary: t('Dense regions of any shape in a few columns, with noise. Quick on very many rows.'),
  source: 'Wang, Yang and Muntz 1997',
  needs: 'coordinates',
  cost: { time: 'n d², then only the cells', memory: 'n' },
  parameters: gridParameters,
  footprint: gridFootprint,
  run: (input, settings, compute) =>
    clusterOnGrid(
      input,
      settings,
      {
        densityOf: areaDensity,
        regionsOf: (_, density, threshold) => queryRegions(density, threshold, compute),
      },
      compute,
    ),
});

/** A cell is judged by its area: the mean count of itself and the cells that touch it. */
export function areaDensity(grid: Lattice): Density {
  const areaSize = 3 ** grid.shape.filter((cells) => cells > 1).length;
  const { shape, values } = filtered(grid, { taps: [1, 1, 1], first: -1, step: 1 });
  const means = values.map((total) => total / areaSize);
  return { shape, values: means, counts: grid.values, dispersion: 1 / areaSize };
}

function queryRegions(density: Density, threshold: number, compute: Compute): Int32Array {
  const { shape, values, counts } = density;
  const { cells } = relevantCells(buildHierarchy(density), threshold);
  const regionOf = connectedRegions(shape, cells, compute);
  // A region takes in the areas of its cells. Where two regions' areas meet, the denser cell wins.
  return regionOf.map((region, cell) => {
    if (region >= 0 || counts[cell] === 0) return region;
    compute.checkpoint();
    let densest = cell;
    visitAround(shape, cell, (other) => {
      if (values[other] > values[densest]) densest = other;
    });
    return regionOf[densest];
  });
}
