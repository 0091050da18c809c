import type { Compute } from '../../../compute/compute';
import { type Attractors, findAttractors } from './attractors';
import { suggestBandwidth } from './bandwidth';
import type { Field } from './field';
import { findPasses, type Pass } from './passes';
import { type Suggestion, suggestThreshold } from './threshold';

/** The peaks and passes of the density at one bandwidth. */
export interface Landscape extends Pick<Attractors, 'attractorOf' | 'heights' | 'sizes'> {
  bandwidth: number;
  passes: Pass[];
  suggestion: Suggestion;
}

const WIDENING = 1.4;
const MOST_TRIED = 5;
/** With more of the rows than this on chance peaks, some group is too sparse for the bandwidth. */
const MOST_SCATTERED = 0.02;

export function surveyLandscape(field: Field, compute: Compute): Landscape {
  return compute.scratch(() => {
    const attractors = compute.phase(0, 0.7, () => findAttractors(field, compute));
    const passes = compute.phase(0.7, 1, () => findPasses(field, attractors, compute));
    const { attractorOf, heights, sizes } = attractors;
    const suggestion = suggestThreshold(attractors, passes);
    return { bandwidth: field.bandwidth, attractorOf, heights, sizes, passes, suggestion };
  });
}

/** Starts from the bandwidth that suits the median row, and widens it while it leaves rows scattered. */
export function bestLandscape(rows: Omit<Field, 'bandwidth'>, compute: Compute): Landscape {
  const narrowest = suggestBandwidth(rows.space, compute);
  const survey = (step: number): Landscape =>
    compute.phase(1 - 0.5 ** step, 1 - 0.5 ** (step + 1), () =>
      surveyLandscape({ ...rows, bandwidth: Number((narrowest * WIDENING ** step).toPrecision(3)) }, compute),
    );
  let best = survey(0);
  for (let step = 1; step < MOST_TRIED && best.suggestion.scattered > MOST_SCATTERED; step++) {
    const wider = survey(step);
    const { score, scattered } = wider.suggestion;
    if (scattered < best.suggestion.scattered && score > Math.min(0, best.suggestion.score)) best = wider;
  }
  return best;
}
