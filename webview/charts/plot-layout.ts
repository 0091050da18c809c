import type { DendrogramPlot } from '../../src/cluster/plots';

/** About `count` round values from `low` to `high`. */
export function ticksBetween(low: number, high: number, count: number): number[] {
  const rough = (high - low) / count;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit * 1.3 >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step + 0);
}

export interface Branch {
  /** From 0 at the left edge to 1 at the right. */
  across: number;
  height: number;
  /** Undefined if its leaves are in several. */
  cluster?: number;
}

/** The leaves, and then the merges: so a merge's `left` and `right` are indices into it. */
export function layOutTree({ leaves, merges }: DendrogramPlot, clusters: number[]): Branch[] {
  const branches: Branch[] = leaves.map((_, i) => ({
    across: (i + 0.5) / leaves.length,
    height: 0,
    cluster: clusters[i],
  }));
  for (const { left, right, height } of merges) {
    const [a, b] = [branches[left], branches[right]];
    branches.push({
      across: (a.across + b.across) / 2,
      height,
      cluster: a.cluster === b.cluster ? a.cluster : undefined,
    });
  }
  return branches;
}

/** One height in each gap between merges, rising: each gives another number of clusters. */
export function cutsBetween(heights: number[], top: number): number[] {
  const levels = [...new Set(heights)].sort((a, b) => a - b);
  return levels.map((level, i) => tidyBetween(level, levels[i + 1] ?? top));
}

/** The midpoint with no more digits than keep it well inside the gap, because it shows in the set-up. */
function tidyBetween(low: number, high: number): number {
  const middle = (low + high) / 2;
  const rounded = [3, 5, 8].map((digits) => Number(middle.toPrecision(digits)));
  return rounded.find((value) => Math.abs(value - middle) < (high - low) / 4) ?? middle;
}

/** The top of an axis on which a few huge heights don't flatten the rest. */
export function usefulTop(heights: number[], cut: number | null): number {
  const rising = heights.filter((height) => Number.isFinite(height) && height > 0).sort((a, b) => a - b);
  const usual = rising[Math.floor(0.9 * rising.length)] ?? 1;
  return 1.08 * Math.max(Math.min(rising.at(-1) ?? 1, 10 * usual), cut ?? 0);
}
