import { Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { randomNormal, seededRandom } from '../../src/core/random';
import { mapSpectrum } from '../../src/space/eigen';
import { testCompute } from '../helpers';

test.each([7, 101])('the root of a singular matrix of %i rows squares to it', (size) => {
  const random = seededRandom(size);
  const factor = Matrix.rand(size, size - 3, { random: () => randomNormal(random) });
  const matrix = factor.mmul(factor.transpose());
  const root = mapSpectrum(matrix, (value) => Math.sqrt(Math.max(0, value)), testCompute());
  expect(root.mmul(root).sub(matrix).abs().max()).toBeLessThan(1e-10);
});
