// The ξ method of Ankerst and others, with the predecessor correction of Schubert and Gertz (2018).
import type { Compute } from '../../compute/compute';
import type { Ordering } from './reachability';

/** Places in the ordering, both included. */
export interface Run {
  first: number;
  last: number;
}

interface Descent extends Run {
  /** The greatest reachability met since. */
  ridge: number;
}

/** The runs between a steep fall and a steep rise of the plot, each before any that holds it. */
export function steepValleys(
  { reachability, predecessors }: Ordering,
  xi: number,
  minPoints: number,
  compute: Compute,
): Run[] {
  const count = reachability.length;
  // A wall at the end closes the last valley.
  const heights = new Float64Array(count + 1).fill(Infinity, count);
  heights.set(reachability);
  const keep = 1 - xi;
  const fall = (place: number): number => heights[place] / heights[place + 1];
  const falls = {
    isSteep: (place: number) => fall(place) >= 1 / keep,
    turns: (place: number) => fall(place) < 1,
  };
  const rises = {
    isSteep: (place: number) => fall(place) <= keep,
    turns: (place: number) => fall(place) > 1,
  };
  const slopeFrom = (first: number, { isSteep, turns }: typeof falls): Run => {
    let last = first;
    for (let place = first; place < count && place - last <= minPoints + 1; place++) {
      if (isSteep(place)) last = place;
      else if (turns(place)) break;
    }
    return { first, last };
  };

  const valleys: Run[] = [];
  let descents: Descent[] = [];
  for (let place = 0, ridge = 0; place < count; place++) {
    ridge = Math.max(ridge, heights[place]);
    if (!falls.isSteep(place) && !rises.isSteep(place)) continue;
    compute.checkpoint();
    descents = descents.filter(({ first }) => ridge < Infinity && ridge <= heights[first] * keep);
    for (const descent of descents) descent.ridge = Math.max(descent.ridge, ridge);
    const slope = slopeFrom(place, falls.isSteep(place) ? falls : rises);
    if (falls.isSteep(place)) descents.push({ ...slope, ridge: 0 });
    else {
      for (let i = descents.length - 1; i >= 0; i--) {
        const valley = valleyBetween(descents[i], slope, heights, predecessors, keep);
        if (valley) valleys.push(valley);
      }
    }
    place = slope.last;
    ridge = 0;
  }
  return valleys;
}

function valleyBetween(
  descent: Descent,
  ascent: Run,
  heights: Float64Array,
  predecessors: Int32Array,
  keep: number,
): Run | undefined {
  const [leftRim, rightRim] = [heights[descent.first], heights[ascent.last + 1]];
  if (rightRim * keep < descent.ridge) return undefined;
  // The higher side is trimmed to the level of the lower.
  let [first, last] = [descent.first, ascent.last];
  if (leftRim * keep >= rightRim) while (first < descent.last && heights[first + 1] > rightRim) first++;
  else if (rightRim * keep >= leftRim) while (last > ascent.first && heights[last - 1] > leftRim) last--;
  // Rows at the end that were reached from outside only happen to follow the valley.
  while (last > first && heights[last] >= heights[first] && predecessors[last] < first) last--;
  return last > first && last >= ascent.first ? { first, last } : undefined;
}

/** The valleys of at least `minSize` rows that overlap no earlier one of them. */
export function innermostValleys(valleys: Run[], minSize: number): Run[] {
  const kept: Run[] = [];
  for (const valley of valleys) {
    // Valleys come in the order of their rises, so only the latest can be in the way.
    if (sizeOf(valley) >= minSize && valley.first > (kept.at(-1)?.last ?? -1)) kept.push(valley);
  }
  return kept;
}

export function sizeOf({ first, last }: Run): number {
  return last - first + 1;
}
