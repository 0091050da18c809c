import type { Compute } from '../../compute/compute';
import { type Shape, cellCount, visitAround } from './lattice';

/** Numbers the regions that some cells form by touching. Every other cell gets -1. */
export function connectedRegions(shape: Shape, cells: Iterable<number>, compute: Compute): Int32Array {
  const waiting = -2;
  const regionOf = new Int32Array(cellCount(shape)).fill(-1);
  for (const cell of cells) regionOf[cell] = waiting;
  let region = 0;
  const reached: number[] = [];
  const reach = (cell: number): void => {
    if (regionOf[cell] !== waiting) return;
    regionOf[cell] = region;
    reached.push(cell);
  };
  for (const first of cells) {
    if (regionOf[first] !== waiting) continue;
    reach(first);
    for (let cell = reached.pop(); cell !== undefined; cell = reached.pop()) {
      compute.checkpoint();
      visitAround(shape, cell, reach);
    }
    region++;
  }
  return regionOf;
}
