// A method's own picture of its result. Each is small whatever the table's size, and has a cut that can be moved.

export type MethodPlot = DendrogramPlot | ReachabilityPlot | NeighborDistancePlot;

export interface Cut {
  /** Dragging the cut sets this parameter of the method to the new height, and clears those in `replaces`. */
  parameter: string;
  replaces: string[];
  /** Null if the result doesn't come from a level cut. */
  height: number | null;
}

/** The top of the tree. */
export interface DendrogramPlot {
  kind: 'dendrogram';
  /** Left to right. Each stands for a branch of `size` rows, of which `row` is one, in the space's numbering. */
  leaves: { size: number; row: number }[];
  /** In order of joining. A child is a leaf's index, or the number of leaves plus a merge's index. */
  merges: { left: number; right: number; height: number }[];
  cut: Cut;
}

/** Rows in OPTICS order, thinned to the highest of each run. `rows` are in the space's numbering. */
export interface ReachabilityPlot {
  kind: 'reachability';
  rows: number[];
  heights: number[];
  cut: Cut;
}

/** Each row's distance to its `rank`-th nearest row, itself counted, as evenly spaced quantiles in rising order. */
export interface NeighborDistancePlot {
  kind: 'k-distance';
  rank: number;
  heights: number[];
  cut: Cut;
}

export function renumberPlot(plot: MethodPlot, rowOf: (row: number) => number): MethodPlot {
  if (plot.kind === 'k-distance') return plot;
  if (plot.kind === 'reachability') return { ...plot, rows: plot.rows.map(rowOf) };
  return { ...plot, leaves: plot.leaves.map((leaf) => ({ ...leaf, row: rowOf(leaf.row) })) };
}
