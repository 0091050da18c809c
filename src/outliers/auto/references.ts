import type { Compute } from '../../compute/compute';
import type { Ints } from '../../compute/kernels';
import { PANEL_SIZE } from '../../compute/kernels/company-layout';
import { rowsPerBlock, type Space } from '../../space/space';

/** The rows that others are compared with. `isCells` if they are under the cells' own distance, not the user's. */
export interface Sample extends Pick<Space, 'points' | 'ruler'> {
  isCells: boolean;
}

/** Some of a sample's rows, lined up for a search. */
export interface References extends Sample {
  /** The row in each place, and each row's place or -1. */
  order: Ints;
  places: Ints;
  /** The places, rounded up to whole panels. */
  lineLength: number;
  /** A float32 copy to rank them by. Without it, every distance is measured in full. */
  panels?: Float32Array<SharedArrayBuffer>;
}

/** A random order is quickest, because few references then displace a neighbour. */
export function lineUp(sample: Sample, rows: Int32Array, compute: Compute): References {
  const places = compute.ints(sample.points.rowCount).fill(-1);
  for (let place = 0; place < rows.length; place++) places[rows[place]] = place;
  const lineLength = PANEL_SIZE * Math.ceil(rows.length / PANEL_SIZE);
  return { ...sample, order: compute.ints(rows), places, lineLength };
}

/** The same, for the search of many rows. */
export function lineUpForMany(sample: Sample, rows: Int32Array, compute: Compute): References {
  const references = lineUp(sample, rows, compute);
  if (!sample.isCells) return references;
  compute.checkpoint();
  const { values, stride } = sample.points;
  const panels = compute.allocate<Float32Array<SharedArrayBuffer>>(
    Float32Array,
    references.lineLength * (stride + 1),
  );
  compute.kernels.fillPanels(sample.ruler, values, references.order, rows.length, panels);
  return { ...references, panels };
}

/** How many rows to give a thread at a time. */
export function searchBlockSize(references: References): number {
  return 32 * Math.ceil(rowsPerBlock(references, references.lineLength) / (references.panels ? 8 : 32));
}
