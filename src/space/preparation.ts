export const SCALINGS = ['auto', 'none', 'zscore', 'mad', 'minmax', 'robust'] as const;
export type Scaling = (typeof SCALINGS)[number];

/**
 * `fill` gives a missing number its column's median and makes a missing category a level of its own. `auto`
 * does the same, except that Gower's distance skips the cell. `drop` leaves out every incomplete row.
 */
export const MISSING_POLICIES = ['auto', 'fill', 'drop'] as const;
export type MissingPolicy = (typeof MISSING_POLICIES)[number];

/** How a table's features become points. */
export interface Preparation {
  scale: Scaling;
  missing: MissingPolicy;
  /** Standardises each row across its numbers first, to compare profiles rather than levels. */
  scaleRows?: boolean;
  /** Keeps only this many numeric columns, those with the largest variance. */
  mostVariable?: number;
  /** Replaces the columns by the principal components that hold this share of the variance. */
  varianceShare?: number;
}
