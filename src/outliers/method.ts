import type { Compute } from '../compute/compute';
import type { MethodDescription } from '../core/method';
import type { Notice } from '../core/notice';
import type { ParameterSet, ParameterValues, Settings } from '../core/parameters';
import type { Neighbors } from '../space/neighbors/neighbors';
import type { Space } from '../space/space';

export interface OutlierInput {
  space: Space;
  seed: number;
  /** The space's nearest neighbours, searched once for all methods. */
  neighbors: (count: number) => Neighbors;
}

export interface OutlierScores {
  /** One for each row of the space. Higher is odder. */
  scores: Float64Array;
  /** Rows above it are odd enough to flag. */
  threshold: number;
  /** The values that were chosen from the data. */
  chosen?: ParameterValues;
  notices?: Notice[];
}

export interface OutlierMethod<Set extends ParameterSet = ParameterSet> extends MethodDescription<Set> {
  run(input: OutlierInput, settings: Settings<Set>, compute: Compute): OutlierScores;
}

export function defineOutlierMethod<const Set extends ParameterSet>(
  method: OutlierMethod<Set>,
): OutlierMethod<Set> {
  return method;
}
