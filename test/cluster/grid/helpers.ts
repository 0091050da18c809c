import { agreement } from '../../../src/evaluate/agreement';
import { toCsv } from '../../generate';
import { open, testCompute } from '../../helpers';

export const compute = testCompute();

export function cluster(id, rows, parameters = {}) {
  const { stages, recipe } = open(compute, toCsv(rows), { clustering: { id, parameters } });
  const fitted = stages.clusters(recipe).value;
  return { ...fitted, codes: fitted.notices.map(({ code }) => code) };
}

/** Noise counts as one more group, on both sides. */
export function match(labels, truth) {
  const [found, planted] = [labels, truth].map((some) => Int32Array.from(some, (label: number) => label + 1));
  return agreement(found, planted).ari;
}
