import type { Compute } from '../../../compute/compute';
import { mean } from '../../../core/statistics';

/**
 * How many of the descending values to keep: the cut that gives the shortest description, in which each side is
 * written as its mean and each value's difference from that.
 */
export function shortestCut(values: Float64Array, compute: Compute): number {
  let best = { cut: values.length, bits: codeLength(values) };
  for (let cut = 1; cut < values.length && values[cut - 1] > 0; cut++) {
    compute.checkpoint();
    const bits = codeLength(values.subarray(0, cut)) + codeLength(values.subarray(cut));
    if (bits < best.bits) best = { cut, bits };
  }
  return best.cut;
}

function codeLength(values: Float64Array): number {
  const center = Math.ceil(mean(values));
  return values.reduce(
    (bits, value) => bits + Math.log2(1 + Math.abs(value - center)),
    Math.log2(1 + center),
  );
}
