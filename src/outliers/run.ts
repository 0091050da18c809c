import type { Compute } from '../compute/compute';
import { type ParameterSet, type Settings, settingsFor } from '../core/parameters';
import { type Estimate, runIfRoom } from '../space/footprint';
import type { OutlierInput, OutlierMethod, OutlierScores } from './method';
import { isolationForest } from './statistical/iforest';

/** Runs a method, unless it can't fit in memory. */
export function runScoring(
  method: OutlierMethod,
  input: OutlierInput,
  settings: Settings<ParameterSet>,
  compute: Compute,
): OutlierScores {
  const estimate = (of: OutlierMethod, given?: Settings<ParameterSet>): Estimate => ({
    title: of.title,
    footprint: (distinct) => of.footprint({ ...input, distinct }, given ?? settingsFor(of, {})),
  });
  return runIfRoom(input.space, estimate(method, settings), estimate(isolationForest), compute, () =>
    method.run(input, settings, compute),
  );
}
