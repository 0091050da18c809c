// CLIQUE's bottom-up search: subspaces with dense units, one more column at each level.
import type { Compute } from '../../../compute/compute';
import { connect, type Connected } from './connect';
import type { CutColumn } from './intervals';
import { shortestCut } from './prune';
import { extended, type Subspace, unitsOfRows, WHOLE } from './units';

export interface Search {
  /** The most interesting first. */
  subspaces: Connected[];
  /** Whether a bound, and not the data, ended some line of the search. */
  wasCutShort: boolean;
}

export const MOST_COLUMNS = 100;
export const MOST_DIMENSIONS = 10;
/** Of each level. A level grows from pairs of these, which bounds its work. */
const MOST_KEPT = 200;
/** So few are cheap to follow, and pruning one would lose every subspace above it. */
const NEVER_PRUNED = 20;

export function searchSubspaces(cuts: CutColumn[], minCount: number, compute: Compute): Search {
  const found: Connected[] = [];
  let wasCutShort = false;
  const unitsIn = (parent: Subspace): Int32Array =>
    unitsOfRows(parent, cuts[0].sampled.length, (column) => cuts[column].sampled);
  const grow = (parent: Subspace, parentUnits: Int32Array, column: number): Connected => {
    compute.checkpoint();
    return connect(extended(parent, parentUnits, column, cuts[column], minCount), cuts, minCount);
  };

  let candidates = cuts.length > 0 ? [{ parent: WHOLE, additions: cuts.map((_, column) => column) }] : [];
  for (let size = 1; size <= MOST_DIMENSIONS && candidates.length > 0; size++) {
    compute.progress((size - 1) / MOST_DIMENSIONS);
    // Only figures are held until the level is pruned, as the units of all candidates might not fit in memory.
    const level = candidates
      .flatMap(({ parent, additions }) => {
        const parentUnits = unitsIn(parent);
        return additions.map((column) => {
          const { interest, units } = grow(parent, parentUnits, column);
          return { parent, column, interest, fullest: Math.max(0, ...units.map(({ count }) => count)) };
        });
      })
      .filter(({ fullest }) => fullest > 0)
      .sort((a, b) => b.interest - a.interest || b.fullest - a.fullest);
    const worthy = size === 1 || level.length <= NEVER_PRUNED ? level : pruned(level, compute);
    const kept = worthy
      .slice(0, size === 1 ? MOST_COLUMNS : MOST_KEPT)
      .map(({ parent, column }) => grow(parent, unitsIn(parent), column));
    wasCutShort ||= kept.length < worthy.length;
    found.push(...kept);
    candidates = aprioriCandidates(kept);
  }
  return {
    subspaces: found.filter(({ interest }) => interest > 0).sort((a, b) => b.interest - a.interest),
    wasCutShort: wasCutShort || candidates.length > 0,
  };
}

/** Joins subspaces that differ only in their last column, if every other projection of the result was kept too. */
export function aprioriCandidates<Kept extends Pick<Subspace, 'columns'>>(
  kept: Kept[],
): { parent: Kept; additions: number[] }[] {
  const known = new Set(kept.map(({ columns }) => columns.join()));
  const lastColumns = [...new Set(kept.map(({ columns }) => columns[columns.length - 1]))];
  return kept.flatMap((parent) => {
    const { columns } = parent;
    const additions = lastColumns.filter(
      (added) =>
        added > columns[columns.length - 1] &&
        columns.every((left) => known.has([...columns.filter((column) => column !== left), added].join())),
    );
    return additions.length > 0 ? [{ parent, additions }] : [];
  });
}

function pruned<Ranked extends Pick<Connected, 'interest'>>(level: Ranked[], compute: Compute): Ranked[] {
  const telling = level.filter(({ interest }) => interest > 0).length;
  const cut = shortestCut(
    Float64Array.from(level, ({ interest }) => interest),
    compute,
  );
  return level.slice(0, Math.min(telling, Math.max(cut, NEVER_PRUNED)));
}
