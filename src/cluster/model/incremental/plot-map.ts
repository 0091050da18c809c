import { countKeys } from '../../../core/arrays';
import { mean } from '../../../core/statistics';
import type { Points } from '../../../space/points';
import { meanScales } from '../../partition/centers';
import type { GridPlot } from '../../plots';
import type { TrainedMap } from './train-map';
import type { Matches } from './units';

/** The units with their rows, and Ultsch's U-matrix as their gaps. */
export function plotMap(
  { width, height, prototypes }: TrainedMap,
  matches: Matches,
  points: Points,
): GridPlot {
  const { count, values, width: length } = prototypes;
  const typical = Array<number | null>(count).fill(null);
  matches.units.forEach((unit, row) => {
    const rival = typical[unit];
    if (rival === null || matches.distances[row] < matches.distances[rival]) typical[unit] = row;
  });

  const scales = meanScales(points);
  const distance = (a: number, b: number): number =>
    Math.sqrt(
      scales.reduce(
        (total, scale, i) => total + (scale * (values[a * length + i] - values[b * length + i])) ** 2,
        0,
      ),
    );
  const around = (unit: number): number[] => [
    ...[unit - 1, unit + 1].filter((other) => Math.floor(other / width) === Math.floor(unit / width)),
    ...[unit - width, unit + width].filter((other) => other >= 0 && other < count),
  ];
  const units = Array.from(countKeys(matches.units, count), (size, unit) => ({
    size,
    row: typical[unit],
    gap: mean(around(unit).map((other) => distance(unit, other))),
  }));
  return { kind: 'grid', width, height, units };
}
