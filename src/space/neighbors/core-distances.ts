import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { Goal } from '../../compute/kernels/goal';
import { defineTask } from '../../compute/task';
import { indices } from '../../core/arrays';
import type { DistinctTree } from './distinct-tree';
import { forEachGroup, planPositions, type Queries, searcher } from './queries';
import type { Tree } from './tree';

/**
 * Each point's distance to its `rank`-th nearest row, itself and its copies counted; infinite if there are fewer
 * rows. Given some `points`, ascending, only their entries are filled in. No lists of neighbours are kept.
 */
export function coreDistances(
  { tree, copies }: Pick<DistinctTree, 'tree' | 'copies'>,
  rank: number,
  compute: Compute,
  points = indices(copies.length),
): Floats {
  const cores = compute.floats(copies.length);
  compute.scratch(() => {
    const count = Math.min(rank, copies.length) - 1;
    const sparse = points.filter((point) => copies[point] < rank);
    if (count === 0) return sparse.forEach((point) => (cores[point] = Infinity));
    const queries = planPositions(tree, sparse, count, compute);
    compute.parallel(
      searchCores,
      { tree, copies, rank, count, queries, cores },
      queries.groupCount,
      queries.blockSize,
    );
  });
  return cores;
}

const searchCores = defineTask(
  'neighbors.cores',
  (
    work: { tree: Tree; copies: Ints; rank: number; count: number; queries: Queries; cores: Floats },
    block,
    compute,
  ) => {
    const { tree, copies, rank, count, cores } = work;
    const { search, rows, distances } = searcher(tree, Goal.Nearest, count, compute);
    forEachGroup(work.queries, block, (group) => {
      search(group);
      compute.kernels.finishDistances(tree.space.ruler, distances, group.length * count);
      for (let i = 0; i < group.length; i++) {
        let at = i * count;
        let met = copies[group[i]];
        while (met < rank && at < (i + 1) * count) met += copies[rows[at++]];
        cores[group[i]] = met < rank ? Infinity : distances[at - 1];
      }
    });
  },
);
