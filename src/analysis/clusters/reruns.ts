// How well a result agrees with its own method, run again on other rows or columns.
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import type { ParameterValues } from '../../core/parameters';
import { taskSeed } from '../../core/random';
import { agreement } from '../../evaluate/agreement';
import { clusteringMethods, lookUp } from '../catalog';
import type { FittedClusters } from './clusters';
import { sampleRows, someRows, type Subject } from './subject';
import { withTrials } from './trials';

const RESAMPLED_SHARE = 0.8;

/** A result to be repeated, as plain data for any thread. */
export interface Original {
  method: string;
  labels: Int32Array;
  given: ParameterValues;
  /** What was chosen from the data and is kept. */
  settled: ParameterValues;
}

/**
 * A rerun keeps the number of clusters and the options that were chosen from the data. Radii and sizes are chosen
 * anew, because they depend on the rows and columns, and so is "no clusters", which would always agree with itself.
 */
export function originalOf(
  { method, parameters, sizes, labels }: FittedClusters,
  given: ParameterValues,
): Original {
  const isKept = (name: string): boolean =>
    name === 'k' ? !('threshold' in given) : method.parameters[name]?.type === 'choice';
  const settled = Object.entries(parameters).filter(
    ([name, value]) => sizes.length > 1 && value !== undefined && name in method.parameters && isKept(name),
  );
  return { method: method.id, labels, given, settled: Object.fromEntries(settled) };
}

/** The agreement with a run on part of the rows, `most` at most. Each `round` has a seed of its own. */
export function resampledAgreement(
  whole: Subject,
  original: Original,
  { round, most }: { round: number; most: number },
  compute: Compute,
): number {
  const subject = { ...whole, seed: taskSeed(whole.seed, round) };
  const rows = sampleRows(subject, Math.min(most, Math.ceil(RESAMPLED_SHARE * whole.space.rowCount)));
  return rerunAgreement(someRows(subject, rows, compute), rows, original, compute);
}

/** The subject's rows are `rows` of the original. Noise counts as one more cluster. */
export function rerunAgreement(
  subject: Subject,
  rows: Int32Array,
  { method, labels, given, settled }: Original,
  compute: Compute,
): number {
  const parameters = { ...settled };
  if (Number(parameters.k) > rows.length) delete parameters.k;
  const again = withTrials(subject, compute, (trial) =>
    trial(lookUp(clusteringMethods, method), { ...parameters, ...given }),
  );
  if (again instanceof InputError) throw again;
  return agreement(
    again.labels.map((label) => label + 1),
    rows.map((row) => labels[row] + 1),
  ).ari;
}
