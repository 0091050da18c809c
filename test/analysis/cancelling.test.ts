import { expect, test } from 'vitest';
import { clusteringMethods, distances, outlierMethods } from '../../src/analysis/catalog';
import { mapRequests } from '../../src/analysis/map/requests';
import { matrixRequests } from '../../src/analysis/matrix/requests';
import { Compute, createWorkspace } from '../../src/compute/compute';
import { Cancelled } from '../../src/core/errors';
import { seededRandom } from '../../src/core/random';
import { csv, parts } from '../e2e/tables';
import { assets, open } from '../helpers';

/** Is cancelled at a chosen checkpoint. */
class Interrupted extends Compute {
  passed = 0;
  cancelAt = Infinity;

  checkpoint() {
    if (++this.passed >= this.cancelAt) throw new Cancelled();
  }

  get bytesInUse() {
    return this.heap.gaps.reduce((rest, { size }) => rest - size, this.workspace.memory.buffer.byteLength);
  }
}

const table = csv(
  parts()
    .slice(0, 121)
    .map((row, i) => [...row, i === 0 ? 'shade' : ['red', 'blue', 'grey'][i % 7 ? i % 3 : 0]]),
);
const pairs = [1, 2, 3, 4, 5, 6].map((part) => ({
  a: { column: 'name', value: `part-${part}` },
  b: { column: 'name', value: `part-${part + 10 - (part % 2)}` },
  relation: part % 2 ? 'same' : 'different',
}));
const ROUNDS = 3;

const ask = (kind) => (session, recipe) =>
  ({ ...mapRequests(session), ...matrixRequests(session, () => {}) })[kind]?.({ recipe }) ??
  session[kind](recipe);
const labels = ({ stages }, recipe) => stages.clusters(recipe).value.labels;
const scores = ({ stages }, recipe) => stages.scores(recipe).value.scores;
const VIEWS = [
  'table',
  'space',
  'clustering',
  'clusterDetails',
  'stability',
  'sweep',
  'outliers',
  'faults',
  'map',
  'matrix',
];

test.each([
  ...VIEWS.map((kind) => [kind, {}, ask(kind)]),
  ['teaching', { pairs }, ask('teaching')],
  ...clusteringMethods.map(({ id, learns }) => [
    `clusters by ${id}`,
    { clustering: { id }, ...(learns && { pairs }) },
    labels,
  ]),
  ...outlierMethods.map(({ id }) => [`scores by ${id}`, { outliers: { id } }, scores]),
  ...distances.map(({ id, learns }) => [
    `${id} distance`,
    { distance: { id }, outliers: { id: 'knn' }, ...(learns && { pairs }) },
    scores,
  ]),
])(
  '%s: cancelled at any checkpoint, it then answers the same and holds the same memory',
  (_, input, work) => {
    const start = () => {
      const compute = new Interrupted(createWorkspace(assets));
      const { session, recipe } = open(compute, table, input);
      return { compute, run: () => work(session, recipe) };
    };
    const calm = start();
    const expected = calm.run();

    const random = seededRandom(1);
    for (let round = 0; round < ROUNDS; round++) {
      const { compute, run } = start();
      // One moment from each part of the run.
      compute.cancelAt = Math.ceil(((round + random()) / ROUNDS) * calm.compute.passed);
      expect(run).toThrow(Cancelled);
      compute.cancelAt = Infinity;
      expect(run()).toEqual(expected);
      expect(compute.bytesInUse).toBe(calm.compute.bytesInUse);
    }
  },
);
