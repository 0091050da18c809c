import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { type Random, randomIndex, sampleIndices, seededRandom, taskSeed } from '../../core/random';
import { extent } from '../../core/statistics';
import type { Points } from '../../space/points';
import { usedSlots } from './columns';

/** Trees as the kernel `addLeafValues` reads them. A leaf's value is the length of the path to it. */
export interface Forest {
  nodes: Floats;
  treeCount: number;
  depth: number;
  sampleSize: number;
}

/** Values from `low` up to, but without, `high` go to the second child. */
interface Split {
  slot: number;
  low: number;
  high: number;
}

const SAMPLE_SIZE = 256;
const FLOATS_PER_NODE = 4;
const EULER_GAMMA = 0.5772156649015329;

export function growForest(points: Points, treeCount: number, seed: number, compute: Compute): Forest {
  const sampleSize = Math.min(SAMPLE_SIZE, points.rowCount);
  const depth = Math.ceil(Math.log2(sampleSize));
  const size = FLOATS_PER_NODE * 2 ** (depth + 1);
  const nodes = compute.floats(treeCount * size);
  for (let tree = 0; tree < treeCount; tree++) {
    compute.progress(tree / treeCount);
    const random = seededRandom(taskSeed(seed, tree));
    const sample = [...sampleIndices(random, points.rowCount, sampleSize)];
    growTree(nodes.subarray(tree * size, (tree + 1) * size), depth, points, sample, random);
  }
  return { nodes, treeCount, depth, sampleSize };
}

/** How many random splits it takes, on average, to single out one of `count` rows. */
export function meanPathLength(count: number): number {
  if (count <= 2) return Math.max(0, count - 1);
  return 2 * (Math.log(count - 1) + EULER_GAMMA - (count - 1) / count);
}

function growTree(nodes: Floats, depth: number, points: Points, sample: number[], random: Random): void {
  const words = new Int32Array(nodes.buffer, nodes.byteOffset, 2 * nodes.length);
  const chooseSplit = splitChooser(points, sample, random);
  const grow = (node: number, level: number, rows: number[]): void => {
    const split = level < depth && rows.length > 1 && chooseSplit(rows);
    if (!split) {
      // The bounds below stay 0 to 0, which sends every row to the first child, down to the last level.
      nodes[FLOATS_PER_NODE * (node << (depth - level))] = level + meanPathLength(rows.length);
      return;
    }
    const { slot, low, high } = split;
    nodes.set([low, high], FLOATS_PER_NODE * node);
    words[2 * (FLOATS_PER_NODE * node + 2)] = 8 * slot;
    const sides: number[][] = [[], []];
    for (const row of rows) {
      const value = points.values[row * points.stride + slot];
      sides[Number(low <= value && value < high)].push(row);
    }
    sides.forEach((side, i) => grow(2 * node + i, level + 1, side));
  };
  grow(1, 0, sample);
}

/** Splits on a random column among those that vary in the rows: a number anywhere, a category at one level. */
function splitChooser(
  points: Points,
  sample: number[],
  random: Random,
): (rows: number[]) => Split | undefined {
  const { values, stride, numberWidth, categories } = points;
  const slots = usedSlots(points);
  const cellsOf = (rows: number[], slot: number): number[] => rows.map((row) => values[row * stride + slot]);

  const splitLevels = (slot: number, codes: number[]): Split => {
    const levels = [...new Set(codes)];
    // Codes go by falling frequency. Levels too rare to be in the sample count as one more, or none would be isolated.
    const firstUnseen = extent(cellsOf(sample, slot))[1] + 1;
    if (firstUnseen < categories[slot - numberWidth].levelCount) levels.push(firstUnseen);
    const low = levels[randomIndex(random, levels.length)];
    return { slot, low, high: low === firstUnseen ? Infinity : low + 1 };
  };

  return (rows) => {
    for (let untried = slots.length; untried > 0; untried--) {
      const at = randomIndex(random, untried);
      const slot = slots[at];
      slots[at] = slots[untried - 1];
      slots[untried - 1] = slot;
      const cells = cellsOf(rows, slot);
      const [least, greatest] = extent(cells);
      if (least === greatest) continue;
      return slot < numberWidth
        ? { slot, low: greatest - random() * (greatest - least), high: Infinity }
        : splitLevels(slot, cells);
    }
    return undefined;
  };
}
