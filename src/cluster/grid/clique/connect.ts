// The clusters of one subspace, and how much they say.
import { sum } from '../../../core/statistics';
import { UnionFind } from '../../../core/union-find';
import type { CutColumn } from './intervals';
import { type Subspace, unitFinder, unitsOfRows } from './units';

export interface Connected extends Subspace {
  /** Each unit's cluster, named by one of its units. */
  clusterOf: Int32Array;
  /** In nats: how far the units are from chance, plus how far the clusters part the rows. */
  interest: number;
  /** Whether it has several clusters, with gaps between them that chance wouldn't make. */
  isParted: boolean;
}

/** Two standard errors, on the scale of a count's square root. */
const PROMINENCE = 1;
/** Where chance breaks a subspace up, its clusters hold less than this share of the rows. */
export const BULK_SHARE = 0.8;
/** Chance gives a unit half a nat on average, and more to one that was picked for being full. */
const PRICE_OF_UNIT = 2;

/** Joins the dense units that share a face. */
export function connect(subspace: Subspace, cuts: CutColumn[], minCount: number): Connected {
  const { columns, units } = subspace;
  const unitBeside = unitFinder(subspace, cuts);
  const clusters = new UnionFind(units.length);
  units.forEach(({ intervals }, unit) =>
    columns.forEach((_, axis) => {
      const below = unitBeside(intervals, axis, -1);
      if (below >= 0) clusters.union(unit, below);
    }),
  );
  const clusterOf = Int32Array.from(units, (_, unit) => clusters.find(unit));
  // Levels are apart by nature, so their being apart says nothing.
  const parts = columns.every((column) => cuts[column].isOrdered)
    ? parting(subspace, clusterOf, minCount, cuts[0].sampled.length)
    : 0;
  const interest = Math.max(0, parts + surprise(subspace, cuts));
  return { ...subspace, clusterOf, interest, isParted: parts > 0 };
}

/**
 * Each row's cluster, or -1. Where the clusters hold most of the rows, those just outside are their tails and not a
 * background, so a row also joins the one cluster that its unit shares a face with.
 */
export function clustersOfRows(
  subspace: Connected,
  cuts: CutColumn[],
  rowCount: number,
  intervalsOf: (column: number) => Int32Array,
): Int32Array {
  const { columns, units, clusterOf } = subspace;
  const clusters = unitsOfRows(subspace, rowCount, intervalsOf).map((unit) =>
    unit < 0 ? -1 : clusterOf[unit],
  );
  if (2 * sum(units.map(({ count }) => count)) < cuts[0].sampled.length) return clusters;
  const unitBeside = unitFinder(subspace, cuts);
  const byColumn = columns.map(intervalsOf);
  return clusters.map((cluster, row) => {
    if (cluster >= 0) return cluster;
    const intervals = byColumn.map((column) => column[row]);
    for (let axis = 0; axis < columns.length; axis++) {
      for (const step of [-1, 1]) {
        const unit = unitBeside(intervals, axis, step);
        if (unit < 0) continue;
        if (cluster >= 0 && cluster !== clusterOf[unit]) return -1;
        cluster = clusterOf[unit];
      }
    }
    return cluster;
  });
}

/** The log-likelihood ratio of the counts against unrelated columns, less what chance would give. */
function surprise({ columns, units }: Subspace, cuts: CutColumn[]): number {
  const rowCount = cuts[0].sampled.length;
  const gain = (count: number, chance: number): number =>
    count > 0 && chance > 0 ? count * Math.log(count / (chance * rowCount)) : 0;
  const rest = { count: rowCount, chance: 1 };
  let total = 0;
  for (const { count, chance } of units) {
    total += gain(count, chance) - PRICE_OF_UNIT;
    rest.count -= count;
    rest.chance -= chance;
  }
  // The more subspaces there are to choose from, the more striking the best is by chance.
  return total + gain(rest.count, rest.chance) - columns.length * Math.log(cuts.length);
}

/**
 * The entropy of the clusters times their rows. One whose average row is in a barely dense unit doesn't count, as
 * it may be a chance fragment, unless the gaps are nearly empty.
 */
function parting({ units }: Subspace, clusterOf: Int32Array, minCount: number, rowCount: number): number {
  const sizes = new Float64Array(units.length);
  const squares = new Float64Array(units.length);
  units.forEach(({ count }, unit) => {
    sizes[clusterOf[unit]] += count;
    squares[clusterOf[unit]] += count * count;
  });
  const gapsAreEmpty = sum(sizes) >= BULK_SHARE * rowCount;
  const clear = sizes.filter(
    (size, cluster) =>
      size > 0 && (gapsAreEmpty || Math.sqrt(squares[cluster] / size) >= Math.sqrt(minCount) + PROMINENCE),
  );
  const covered = sum(clear);
  return clear.reduce((total, size) => total + size * Math.log(covered / size), 0);
}
