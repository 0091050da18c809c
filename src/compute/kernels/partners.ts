// The clusters whose means are cheapest to merge with. Sketches rule out most, and the rest are measured.
import { float, int, setFloat, setInt } from './arrays';
import { reducedDistances } from './distances';
import { rowBytes } from './ruler';
import { passMark, screenPanel, sketchWords } from './sketch';

/**
 * Fills an empty shortlist with the cheapest of the clusters that are older than the one at `place`. A cost is a
 * squared distance, which for Ward's linkage grows with the sizes. `work` holds 24 floats and a sketch.
 */
export function shortlistPartners(
  ruler: usize,
  means: usize,
  sizes: usize,
  nodes: usize,
  count: i32,
  panels: usize,
  frame: usize,
  width: i32,
  isWard: bool,
  place: i32,
  partners: usize,
  costs: usize,
  length: i32,
  work: usize,
): void {
  const words = sketchWords(width);
  const bytes = (<usize>words) << 2;
  const sketch = work + 192;
  const lane = panels + <usize>(place & ~7) * bytes + ((<usize>(place & 7)) << 2);
  for (let word = 0; word < words; word++) setInt(sketch, word, int(lane, word << 3));
  setInt(sketch, words, i32.MIN_VALUE);
  const size = float(sizes, place);
  const leastGrowth = isWard ? wardGrowth(size, 1) : 1;
  const waiting = work + 128;
  let waitingCount = 0;
  // Starting at its own panel finds near partners early if the table is sorted.
  for (let first = place & ~7, left = (count + 7) >> 3; left > 0; left--) {
    let passed = screenPanel(panels + <usize>first * bytes, bytes, true, sketch, 0, 0, 0);
    for (; passed !== 0; passed &= passed - 1) {
      const other = first + <i32>ctz(passed);
      if (other < count && int(nodes, other) < int(nodes, place)) setInt(waiting, waitingCount++, other);
    }
    first = first + 8 < count ? first + 8 : 0;
    if (waitingCount < 8 && left > 1) continue;

    reducedDistances(ruler, means + <usize>place * rowBytes(ruler), means, waiting, waitingCount, work);
    for (let i = 0; i < waitingCount; i++) {
      const other = int(waiting, i);
      const cost = float(work, i) * (isWard ? wardGrowth(size, float(sizes, other)) : 1);
      if (cost < float(costs, length - 1)) admit(partners, costs, length, int(nodes, other), cost);
    }
    waitingCount = 0;
    setInt(sketch, words, passMark(frame, width, float(costs, length - 1) / leastGrowth));
  }
}

function wardGrowth(size: f64, otherSize: f64): f64 {
  return (2 * size * otherSize) / (size + otherSize);
}

function admit(partners: usize, costs: usize, length: i32, partner: i32, cost: f64): void {
  let rank = length - 1;
  for (; rank > 0 && float(costs, rank - 1) > cost; rank--) {
    setFloat(costs, rank, float(costs, rank - 1));
    setInt(partners, rank, int(partners, rank - 1));
  }
  setFloat(costs, rank, cost);
  setInt(partners, rank, partner);
}
