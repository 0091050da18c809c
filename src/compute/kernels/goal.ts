// Read by both the search kernel and its callers.

/** What a search puts on each query's list. */
export enum Goal {
  /** The nearest rows, nearest first. */
  Nearest,
  /** Rows within the starting reach, as they are met, until the list is full. A short list ends with -1. */
  Within,
  /**
   * The nearest row of another component, where no distance counts as less than either row's floor. Queries of
   * one component compete: a loser's row is -1, and its distance a lower bound.
   */
  Foreign,
}
