import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { defineTask } from '../../compute/task';
import { indices } from '../../core/arrays';
import { planPositions, type Queries, queryCost } from '../../space/neighbors/queries';
import { measureFrom } from '../../space/space';
import { defineOutlierMethod } from '../method';
import {
  deviationLevels,
  type Entropies,
  entropiesFootprint,
  entropiesOf,
  entropyNeighbors,
  inEuclideanSpace,
  inspectEntropies,
} from './entropy';
import { refuseSlowSearch } from './limit';
import { joinLists, type Listed, listWithin, meanOverNeighbors, TIED } from './neighborhoods';
import { sparseTailThreshold } from './sparse-tail';

export const spod = defineOutlierMethod({
  id: 'spod',
  title: 'SPOD',
  family: t('Neighbours'),
  summary: t(
    'Rows in thinner company than their neighbours, with columns weighted by local entropy. 1 is ordinary.',
  ),
  source: 'Ni, Chen, Lu, Wu and Sun 2008',
  needs: 'coordinates',
  cost: { time: 'n log n in a few columns, up to n² d in many', memory: 'n (k + d)' },
  parameters: {
    neighbors: entropyNeighbors,
    lambda: {
      type: 'number',
      title: t('Weight'),
      summary: t("How many times a column counts where a row's entropy is above its neighbours'."),
      min: 1,
      max: 100,
      default: 1.5,
    },
  },
  leastOdd: 1.3,
  threshold: (scores) => sparseTailThreshold(scores, 2.5),
  footprint: (input, { neighbors }) => [
    ...entropiesFootprint(input, neighbors),
    { count: input.distinct, shared: 8 + 4 * Math.min(neighbors, input.distinct - 1) },
  ],
  run(given, { neighbors, lambda }, compute) {
    const input = inEuclideanSpace(given, compute);
    const { space } = input;
    const k = Math.min(neighbors, space.rowCount - 1);
    // The second search reaches further, and so meets more rows the more columns there are.
    const candidates = k * ((1 + lambda) / 2) ** (Math.min(space.points.stride, 40) / 2);
    refuseSlowSearch('SPOD', space, k, compute, {
      moreCost: (count) => queryCost(space, count, k) + 2 * Math.min(count, candidates),
      keepsTies: true,
    });
    const { model, pointOf } = compute.phase(0, 0.4, () => entropiesOf(input, k, compute));
    const factors = compute.phase(0.4, 1, () => outlierFactors(model, lambda, compute));
    const scores = new Float64Array(pointOf.length).map((_, row) => factors[pointOf[row]]);
    return { scores, chosen: { neighbors: k } };
  },
  inspect: (input, { neighbors }, row, compute) => inspectEntropies(input, neighbors, row, compute),
});

function outlierFactors(model: Entropies, lambda: number, compute: Compute): Float64Array {
  const { kDistances, blocks } = searchWeighted(model, lambda, compute);
  const lists = { ...joinLists(blocks, kDistances.length, compute), copies: model.copies };
  // A heap of copies would be infinitely dense.
  const least = kDistances.reduce((low, own) => (own > 0 && own < low ? own : low), Infinity);
  const densities = kDistances.map((own) => 1 / (own || (least < Infinity ? least : 1)));
  const around = new Float64Array(1);
  return densities.map((density, point) => {
    if (point % 16_384 === 0) compute.checkpoint();
    meanOverNeighbors(lists, point, densities, around);
    return around[0] / density;
  });
}

/** Each point's k-th distance and neighbours under its own weights. */
export function searchWeighted(
  model: Entropies,
  lambda: number,
  compute: Compute,
): { kDistances: Floats; blocks: Listed[] } {
  const { tree, copies, k } = model;
  const kDistances = compute.floats(copies.length);
  const queries = planPositions(tree, indices(copies.length), k, compute);
  const work = { model, lambda, queries, kDistances };
  return { kDistances, blocks: compute.parallel(listWeighted, work, queries.groupCount, queries.blockSize) };
}

/**
 * No weight is below 1, so the weighted neighbours lie within the plain radius that equals the k-th weighted distance
 * among the plain neighbours.
 */
const listWeighted = defineTask(
  'spod.neighbors',
  (work: { model: Entropies; lambda: number; queries: Queries; kDistances: Floats }, block, compute) => {
    const { model, lambda, kDistances } = work;
    const { tree, starts, members, copies, k } = model;
    const { values, stride, numberWidth } = tree.points;
    const levels = new Float64Array(stride);
    const heavy = new Int32Array(stride);
    const nearest = new Float64Array(k);
    let line = compute.floats(k);

    /** Turns squared distances into weighted ones, and gives the k-th least. Those beyond it may be left as they are. */
    const weigh = (point: number, others: Int32Array, squares: Float64Array): number => {
      let heavyCount = 0;
      deviationLevels(model, point, levels);
      for (let slot = 0; slot < numberWidth; slot++) if (levels[slot] > TIED) heavy[heavyCount++] = slot;
      nearest.fill(Infinity).fill(0, 0, copies[point] - 1);
      for (let i = 0; i < others.length; i++) {
        if (squares[i] > nearest[k - 1] * TIED ** 2) continue;
        let extra = 0;
        for (let j = 0; j < heavyCount; j++) {
          const gap = values[point * stride + heavy[j]] - values[others[i] * stride + heavy[j]];
          extra += gap * gap;
        }
        const square = (squares[i] += (lambda - 1) * extra);
        for (let left = copies[others[i]]; left > 0 && square < nearest[k - 1]; left--) {
          let rank = k - 1;
          for (; rank > 0 && nearest[rank - 1] > square; rank--) nearest[rank] = nearest[rank - 1];
          nearest[rank] = square;
        }
      }
      return nearest[k - 1];
    };
    const radiusOf = (point: number): number => {
      const plain = members.subarray(starts[point], starts[point + 1]);
      if (plain.length > line.length) line = compute.floats(2 * plain.length);
      measureFrom(tree.space, point, plain, line, compute);
      for (let i = 0; i < plain.length; i++) line[i] *= line[i];
      return Math.sqrt(weigh(point, plain, line));
    };
    return listWithin(tree, work.queries, block, compute, radiusOf, (point, found, squares) => {
      const kth = weigh(point, found, squares);
      kDistances[point] = Math.sqrt(kth);
      const kept: number[] = [];
      for (let i = 0; i < found.length; i++) if (squares[i] <= kth * TIED ** 2) kept.push(found[i]);
      return kept;
    });
  },
);
