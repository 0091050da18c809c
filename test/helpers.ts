import { afterAll } from 'vitest';
import { Compute, createWorkspace } from '../src/compute/compute';

export const assets = 'dist';

/** A Compute for one test file. With several threads its pool starts at once, so small inputs use it too. */
export function testCompute(threads = 1) {
  const compute = new Compute(createWorkspace(assets), { assets, threads });
  compute.startPool();
  afterAll(() => compute.close());
  return compute;
}
