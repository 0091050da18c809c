// Read by both the kernels and their callers, so it stays within what the two languages share.

/** The formulas that the distance kernel knows. */
export enum Measure {
  Euclidean,
  /** Half the squared Euclidean distance: between unit vectors, the cosine distance. */
  HalfSquared,
  Manhattan,
  /** Manhattan, with the gap between two categories looked up. A mismatch is the least such gap, for boxes. */
  Relation,
  Chebyshev,
  Minkowski,
  /** A weighted mean of gaps in [0, 1], over the slots that count for both rows. */
  Gower,
  /** A weighted sum of ten distances, on numbers only. */
  Hybrid,
  /** Looked up in a square float32 matrix. A point's first slot is its row there. */
  Stored,
}

/** A ruler tells the kernel how to measure: these float64 fields, then its per-slot arrays. */
export enum RulerField {
  Measure,
  /** Slots in a row. Even, so that vectors of two never straddle rows. */
  Stride,
  /** The leading slots that hold numbers. Even too; category codes follow them. */
  NumberWidth,
  /** Minkowski's q. */
  Order,
  MatrixAddress,
  MatrixSize,
  /**
   * One a slot: a category's mismatch, a Gower weight or an inverse spread. Gower's floors or `HybridField`s follow,
   * or for the relation distance each slot's table size, where in the ruler each table starts, and the tables.
   */
  Weights,
}

/** What each component of the hybrid distance is multiplied by, and then how fast the first Wu-Yang one decays. */
export enum HybridField {
  Euclidean,
  Standardized,
  Whitened,
  Manhattan,
  StandardizedManhattan,
  /** The first of five. */
  WuYang,
  Decay = 10,
}

/** The longest a sketch may be, so that dot products fit in 32 bits. */
export const SKETCH_RADIUS = 32000;
/** A category's levels are folded into at most this many coordinates of a sketch. */
export const SKETCH_LEVELS = 8;

/** A tree node's int32 fields. Its second child follows the first; a leaf's first child is 0. */
export enum NodeField {
  Start,
  End,
  FirstChild,
  SplitSlot,
  Count,
}
