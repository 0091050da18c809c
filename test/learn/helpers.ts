import { randomNormal, seededRandom } from '../../src/core/random';
import { open } from '../helpers';

/** Two clean splits of the same rows: a strong one by size, and a weaker one by shade that a user may want instead. */
export function twoWays(rowCount = 300, seed = 1) {
  const random = seededRandom(seed);
  const normal = () => randomNormal(random);
  const shades = Array.from({ length: rowCount }, () => Number(random() < 0.5));
  const rows = shades.map((shade) => {
    const size = 8 * Number(random() < 0.5);
    return [size + normal(), size + normal(), size + normal(), 7 * shade + normal(), normal()].map((value) =>
      Number(value.toFixed(3)),
    );
  });
  return { header: ['length', 'width', 'height', 'shade', 'noise'], rows, shades };
}

/** Pairs of consecutive rows, answered from the truth. */
export function truePairs(truth, count) {
  return Array.from({ length: count }, (_, i) => [
    2 * i + 1,
    2 * i + 2,
    truth[2 * i] === truth[2 * i + 1] ? 'same' : 'different',
  ]);
}

/** A session whose recipe holds pairs, given as in a pairs file. */
export function taught(compute, csv, pairs, input = {}) {
  const opened = open(compute, csv, input);
  const file = Buffer.from(pairs.map((pair) => pair.join(',')).join('\n'));
  const gathered = opened.session.newPairs(opened.recipe, { file });
  return { ...opened, recipe: { ...opened.recipe, pairs: gathered.pairs }, notices: gathered.notices };
}
