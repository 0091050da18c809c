// A method's own picture of its result. Each is small whatever the table's size. Rows are in the space's numbering.

export type MethodPlot = PlotWithCut | NetworkPlot | SubspacePlot | ConceptTreePlot | GridPlot;

export type PlotWithCut = DendrogramPlot | ReachabilityPlot | NeighborDistancePlot;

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
  /** Left to right. Each stands for a branch of `size` rows, of which `row` is one. */
  leaves: { size: number; row: number }[];
  /** In order of joining. A child is a leaf's index, or the number of leaves plus a merge's index. */
  merges: { left: number; right: number; height: number }[];
  cut: Cut;
}

/** Rows in OPTICS order, thinned to the highest of each run. */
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

/** Which columns depend on which. A wide table gives its most strongly joined columns. */
export interface NetworkPlot {
  kind: 'network';
  columns: NetworkColumn[];
  /** Indices into `columns`. The strength is their normalised mutual information. */
  edges: { parent: number; child: number; strength: number }[];
  omittedColumns: number;
}

export interface NetworkColumn {
  name: string;
  /** The most common ones. A number's states are ranges. */
  states: string[];
  parents: string[];
  /** The most common combinations of the parents' states: their share of the rows, and each state's probability. */
  rules: { given: string[]; share: number; probabilities: number[] }[];
  /** From 0 to 1, state by state. Null for numbers, which are compared as they are. */
  stateDistances: number[][] | null;
  omittedStates: number;
  omittedRules: number;
}

/** The columns in which each cluster is dense. */
export interface SubspacePlot {
  kind: 'subspaces';
  /** `row` is a member. A range is in the column's own units, and `span` is where it lies between 0 and 1. */
  clusters: {
    row: number;
    size: number;
    ranges: { column: string; range: string; span: [number, number] }[];
  }[];
}

/** The top of a tree of concepts. */
export interface ConceptTreePlot {
  kind: 'concepts';
  /** Parents come before their children, and the root's is -1. `row` is a member, given unless the concept spans clusters. */
  concepts: { parent: number; size: number; row: number | null; traits: string[] }[];
}

/** A self-organising map's units, line by line. */
export interface GridPlot {
  kind: 'grid';
  width: number;
  height: number;
  /** `row` is the unit's most typical, if it has any. `gap` is the mean distance to the units around it. */
  units: { size: number; row: number | null; gap: number }[];
}

/** The same plot with other numbers for its rows. They are visited in the plot's own order. */
export function renumberPlot<Plot extends MethodPlot>(plot: Plot, rowOf: (row: number) => number): Plot {
  const renumber = <Part extends { row: number | null }>(parts: Part[]): Part[] =>
    parts.map((part) => (part.row === null ? part : { ...part, row: rowOf(part.row) }));
  switch (plot.kind) {
    case 'dendrogram':
      return { ...plot, leaves: renumber(plot.leaves) };
    case 'reachability':
      return { ...plot, rows: plot.rows.map((row) => rowOf(row)) };
    case 'subspaces':
      return { ...plot, clusters: renumber(plot.clusters) };
    case 'concepts':
      return { ...plot, concepts: renumber(plot.concepts) };
    case 'grid':
      return { ...plot, units: renumber(plot.units) };
    default:
      return plot;
  }
}
