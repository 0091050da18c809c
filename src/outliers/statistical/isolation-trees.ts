import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { type Random, randomIndex, sampleIndices, seededRandom, taskSeed } from '../../core/random';
import { extent } from '../../core/statistics';
import type { Points } from '../../space/points';
import { usedSlots } from './columns';

/** Trees as the kernel `addLeafValues` reads them. A leaf's value is the length of the path to it. */
export interface Forest {
  /** The address of each tree's first node. */
  roots: Ints;
  depth: number;
  sampleSize: number;
}

/** Values from `low` up to, but without, `high` are set apart from the rest. */
interface Split {
  slot: number;
  low: number;
  high: number;
}

const SAMPLE_SIZE = 256;
const TREES_PER_BLOCK = 10;
const FLOATS_PER_NODE = 4;
const EULER_GAMMA = 0.5772156649015329;

export function growForest(points: Points, treeCount: number, seed: number, compute: Compute): Forest {
  const sampleSize = Math.min(SAMPLE_SIZE, points.rowCount);
  const depth = Math.ceil(Math.log2(sampleSize));
  const trees = Array.from({ length: treeCount }, () => compute.floats(FLOATS_PER_NODE * 2 ** (depth + 1)));
  compute.parallel(growTrees, { trees, points, sampleSize, depth, seed }, treeCount, TREES_PER_BLOCK);
  return { roots: compute.ints(trees.map(({ byteOffset }) => byteOffset)), depth, sampleSize };
}

interface Work extends Omit<Forest, 'roots'> {
  trees: Floats[];
  points: Points;
  seed: number;
}

const growTrees = defineTask(
  'iforest.grow',
  ({ trees, points, sampleSize, depth, seed }: Work, { start, end }) => {
    for (let tree = start; tree < end; tree++) {
      const random = seededRandom(taskSeed(seed, tree));
      growTree(trees[tree], depth, points, [...sampleIndices(random, points.rowCount, sampleSize)], random);
    }
  },
);

/** How many random splits it takes, on average, to single out one of `count` rows. */
export function meanPathLength(count: number): number {
  if (count <= 2) return Math.max(0, count - 1);
  return 2 * (Math.log(count - 1) + EULER_GAMMA - (count - 1) / count);
}

function growTree(nodes: Floats, depth: number, points: Points, sample: number[], random: Random): void {
  const words = new Int32Array(nodes.buffer, nodes.byteOffset, 2 * nodes.length);
  const chooseSplit = splitChooser(points, sample, random);
  let used = 0;
  /** Gives the node's address. */
  const grow = (level: number, rows: number[]): number => {
    const at = FLOATS_PER_NODE * used++;
    const address = nodes.byteOffset + 8 * at;
    const split = level < depth && rows.length > 1 && chooseSplit(rows);
    if (!split) {
      nodes.set([level + meanPathLength(rows.length), Infinity], at);
      words.set([address, address, 0, address], 2 * (at + 2));
      return address;
    }
    const { slot, low, high } = split;
    const sides: number[][] = [[], []];
    for (const row of rows) {
      const value = points.values[row * points.stride + slot];
      sides[Number(low <= value && value < high)].push(row);
    }
    const [outside, within] = sides.map((side) => grow(level + 1, side));
    nodes.set([low, high], at);
    words.set([outside, within, 8 * slot, outside], 2 * (at + 2));
    return address;
  };
  grow(0, sample);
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
