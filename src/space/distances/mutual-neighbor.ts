import { t } from '@vscode/l10n';
import { defineTask } from '../../compute/task';
import { countBelow } from '../../core/arrays';
import { InputError } from '../../core/errors';
import { formatCount } from '../../core/wording';
import { defineDistance, scaledPoints } from '../distance';
import { allRows, euclideanSpace, measureFrom, type Space } from '../space';
import { type Matrix32, storedSpace } from '../stored';

/** Every rank is stored: 400 MB at this size. */
const MAX_ROWS = 10_000;

export const mutualNeighbor = defineDistance({
  id: 'mnd',
  title: t('Mutual neighbour'),
  summary: t("Each row's rank among the other's neighbours, added. Adapts to crowded and sparse regions."),
  source: 'Gowda and Krishna 1978',
  parameters: {},
  build(prepared, _, compute) {
    const rowCount = prepared.rows.length;
    if (rowCount > MAX_ROWS) {
      throw new InputError(
        'too-large',
        t(
          'The mutual neighbour distance ranks every pair, so it takes up to {0} rows, not {1}. Use Euclidean distance.',
          formatCount(MAX_ROWS),
          formatCount(rowCount),
        ),
      );
    }
    const base = euclideanSpace(scaledPoints(prepared, 2, compute), compute);
    const ranks = compute.allocate<Matrix32>(Float32Array, rowCount * rowCount);
    compute.parallel(rankRows, { base, ranks }, rowCount, Math.ceil(50_000 / rowCount));
    for (let i = 0; i < rowCount; i++) {
      compute.checkpoint();
      for (let j = 0; j < i; j++)
        ranks[j * rowCount + i] = ranks[i * rowCount + j] += ranks[j * rowCount + i];
    }
    return storedSpace(ranks, base.points, false, compute);
  },
});

/** Distances within this ratio are a tie: equal gaps such as 0.3 - 0.2 and 0.2 - 0.1 round differently. */
const TIE = 1 - 1e-9;

/** A row's rank is one more than the number of rows that are strictly nearer, so ties share a rank. */
const rankRows = defineTask(
  'mnd.rank',
  ({ base, ranks }: { base: Space; ranks: Matrix32 }, block, compute) => {
    const { rowCount } = base;
    const distances = compute.floats(rowCount);
    for (let row = block.start; row < block.end; row++) {
      measureFrom(base, row, allRows(base), distances, compute)[row] = -1;
      const sorted = distances.slice().sort();
      for (let other = 0; other < rowCount; other++) {
        if (other !== row) ranks[row * rowCount + other] = countBelow(sorted, distances[other] * TIE);
      }
    }
  },
);
