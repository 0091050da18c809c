// What LEAWCD and SPOD share: the columns, the neighbourhoods, and each cell's local attribute entropy.
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { extent } from '../../core/statistics';
import { copyOf, type Footprint, type Sized } from '../../space/footprint';
import { fitAxes } from '../../space/axes';
import { scaledPoints } from '../../space/distance';
import { slotNames } from '../../space/points';
import { slotValues } from '../../space/slots';
import { euclideanSpace, type Space } from '../../space/space';
import { Measure } from '../../compute/kernels/layout';
import { type Inspection, neighborsFootprint, neighborsParameter, type OutlierInput } from '../method';
import { findNeighborhoods, meanOverNeighbors, type Neighborhoods } from './neighborhoods';

export interface Entropies extends Omit<Neighborhoods, 'pointOf'> {
  /** A line of slots for each point. */
  entropies: Floats;
  /** Each number slot's least value and range. */
  lows: number[];
  ranges: number[];
}

export const entropyNeighbors = { ...neighborsParameter, default: 7 } as const;

const NEGLIGIBLE = 1e-12;
const CELLS_PER_BLOCK = 200_000;

/** The same input under Euclidean distance: on [0, 1] columns, unless the user chose otherwise. */
export function inEuclideanSpace(input: OutlierInput, compute: Compute): OutlierInput {
  const { space, features, isDistanceChosen, cached } = input;
  if (isDistanceChosen && space.measure === Measure.Euclidean) return input;
  const own = cached(['entropy-space'], (): Space => {
    if (isDistanceChosen) return euclideanSpace(space.coordinates, compute);
    const axes = fitAxes(features.columns, features.rows, 'minmax', compute);
    const prepared = { ...features, axes, scaling: 'minmax', fenced: false } as const;
    return euclideanSpace(scaledPoints(prepared, 2, compute), compute);
  });
  return { ...input, space: own, cached: (key, work) => cached(['entropy-space', ...key], work) };
}

/** `input` is `inEuclideanSpace`. */
export function entropiesOf(
  input: OutlierInput,
  neighbors: number,
  compute: Compute,
): { model: Entropies; pointOf: Int32Array } {
  const k = Math.min(neighbors, input.space.rowCount - 1);
  return input.cached(['entropies', k], () => {
    const { pointOf, ...found } = compute.phase(0, 0.9, () => findNeighborhoods(input, k, compute));
    const { points } = found.tree;
    const extents = points.numberNames.map((_, slot) => {
      compute.checkpoint();
      return extent(slotValues(points, slot));
    });
    const model = {
      ...found,
      entropies: compute.floats(points.values.length),
      lows: extents.map(([low]) => low),
      ranges: extents.map(([low, high]) => high - low),
    };
    compute.phase(0.9, 1, () =>
      compute.parallel(measureEntropies, model, points.rowCount, pointsPerBlock(model)),
    );
    return { model, pointOf };
  });
}

export function pointsPerBlock({ tree: { points }, members }: Entropies): number {
  return Math.ceil(CELLS_PER_BLOCK / (points.stride * (1 + members.length / points.rowCount)));
}

/** A category's gaps are 0 or 1, and the least and the greatest gap add nothing, so its entropy stays 0. */
const measureEntropies = defineTask('entropy.local', (model: Entropies, { start, end }) => {
  const { starts, members, copies, ranges, entropies } = model;
  const { values, stride } = model.tree.points;
  for (let point = start; point < end; point++) {
    const [first, last] = [starts[point], starts[point + 1]];
    for (let slot = 0; slot < ranges.length; slot++) {
      const own = values[point * stride + slot];
      let least = copies[point] > 1 ? 0 : Infinity;
      let greatest = 0;
      for (let at = first; at < last; at++) {
        const gap = Math.abs(own - values[members[at] * stride + slot]);
        least = Math.min(least, gap);
        greatest = Math.max(greatest, gap);
      }
      if (greatest - least <= NEGLIGIBLE * ranges[slot]) continue;
      let entropy = 0;
      for (let at = first; at < last; at++) {
        const share = (Math.abs(own - values[members[at] * stride + slot]) - least) / (greatest - least);
        if (share > 0 && share < 1) entropy -= copies[members[at]] * share * Math.log(share);
      }
      entropies[point * stride + slot] = entropy / Math.LN2;
    }
  }
});

/** Fills `levels` with each slot's entropy over the mean of the neighbours' entropies, up to their number. */
export function deviationLevels(model: Entropies, point: number, levels: Float64Array): Float64Array {
  const size = meanOverNeighbors(model, point, model.entropies, levels);
  for (let slot = 0; slot < levels.length; slot++) {
    const own = model.entropies[point * levels.length + slot];
    if (levels[slot] > NEGLIGIBLE) levels[slot] = Math.min(own / levels[slot], size);
    else levels[slot] = own > NEGLIGIBLE ? size : 1;
  }
  return levels;
}

export function inspectEntropies(
  input: OutlierInput,
  neighbors: number,
  row: number,
  compute: Compute,
): Inspection {
  const { model, pointOf } = entropiesOf(inEuclideanSpace(input, compute), neighbors, compute);
  const { points } = model.tree;
  const levels = deviationLevels(model, pointOf[row], new Float64Array(points.stride));
  const used = slotNames(points).flatMap((name, slot) => (name === undefined ? [] : { name, slot }));
  return {
    columns: used.map(({ name }) => name),
    figures: [
      {
        title: t('Local attribute entropy'),
        summary: t("How scattered the row's gaps to its neighbours are in this column, whatever their size."),
        values: used.map(({ slot }) => model.entropies[pointOf[row] * points.stride + slot]),
      },
      {
        title: t('Deviation level'),
        summary: t(
          "That entropy over the neighbours' mean. Above 1 the column weighs more, which doesn't make it the cause.",
        ),
        values: used.map(({ slot }) => levels[slot]),
      },
    ],
  };
}

/** What `entropiesOf` holds, with the space that it may need first. */
export function entropiesFootprint(input: Sized<OutlierInput>, neighbors: number): Footprint {
  const { space, distinct, isDistanceChosen } = input;
  const { coordinates } = space;
  const listBytes = 4 * Math.min(neighbors, distinct - 1);
  return [
    copyOf(coordinates, isDistanceChosen ? 0 : space.rowCount),
    ...neighborsFootprint(input, neighbors + 1),
    copyOf(coordinates, distinct),
    { count: distinct, shared: 20 + listBytes, plain: 32 + listBytes },
  ];
}
