import { t } from '@vscode/l10n';
import type { Floats } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import type { Points } from '../../space/points';
import { defineOutlierMethod } from '../method';
import { boundedThreshold } from './bounded-threshold';
import { type Forest, growForest, meanPathLength } from './isolation-trees';

const WALKS_PER_BLOCK = 1_000_000;
/** These rows stay in the cache while every tree is walked. */
const ROWS_PER_STRIP = 128;

export const isolationForest = defineOutlierMethod({
  id: 'iforest',
  title: t('Isolation forest'),
  family: t('Statistical'),
  summary: t('Rows that a few random splits set apart. Up to 0.5 is ordinary, and 1 is the most.'),
  source: 'Liu, Ting and Zhou 2008',
  needs: 'coordinates',
  cost: { time: 'n', memory: 'n' },
  parameters: {
    trees: {
      type: 'integer',
      title: t('Trees'),
      summary: t('More trees give steadier scores. Each is grown on 256 rows.'),
      min: 1,
      max: 5000,
      default: 100,
    },
  },
  leastOdd: 0.6,
  threshold: boundedThreshold,
  footprint: ({ space }) => [{ count: space.rowCount, shared: 8 }],
  run({ space: { coordinates: points }, seed }, { trees }, compute) {
    const forest = compute.phase(0, 0.1, () => growForest(points, trees, seed, compute));
    const scores = compute.floats(points.rowCount);
    const blockSize = Math.ceil(WALKS_PER_BLOCK / trees);
    compute.phase(0.1, 1, () =>
      compute.parallel(scoreRows, { forest, points, scores }, points.rowCount, blockSize),
    );
    return { scores };
  },
});

const scoreRows = defineTask(
  'iforest.score',
  (
    { forest, points, scores }: { forest: Forest; points: Points; scores: Floats },
    { start, end },
    compute,
  ) => {
    const { roots, depth, sampleSize } = forest;
    const { values, stride } = points;
    const places = compute.ints(ROWS_PER_STRIP);
    for (let first = start; first < end; first += ROWS_PER_STRIP) {
      const count = Math.min(ROWS_PER_STRIP, end - first);
      const rows = values.subarray(first * stride);
      compute.kernels.addLeafValues(
        roots,
        roots.length,
        depth,
        rows,
        count,
        stride,
        places,
        scores.subarray(first),
      );
    }
    const usual = roots.length * meanPathLength(sampleSize);
    for (let row = start; row < end; row++) scores[row] = Math.exp((-Math.LN2 * scores[row]) / usual);
  },
);
