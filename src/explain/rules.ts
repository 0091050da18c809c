import type { Compute } from '../compute/compute';
import { countBelow, indices } from '../core/arrays';
import { sum } from '../core/statistics';
import { bestTest, costOf, kappa, type Scored, type Target } from './best-test';
import { passing, type Test } from './conditions';
import { type Binned, type GroupSample, tally } from './group-sample';
import { roundValuesNear } from './round-values';

/** A column is chosen on a few bins, and its bounds are then placed among all of its values. */
export type Candidate = Record<'coarse' | 'fine', Binned>;

interface Search {
  candidates: Candidate[];
  sample: GroupSample;
  group: number;
  target: Target;
  everyRow: Int32Array;
  compute: Compute;
}

const MOST_CONDITIONS = 3;
/** What a further condition must add to kappa. */
const CONDITION_COST = 0.025;
/** A rule that agrees with its group less than this describes nothing. */
const LEAST_KAPPA = 0.2;
/** A round bound may lose this share of the kappa that the rule lacks, so a perfect rule stays perfect. */
const ROUNDING_LOSS = 0.08;
const MOST_ROUNDING_LOSS = 0.01;

/** Adds the best condition while that pays, and each time chooses the earlier ones again in its light. */
export function findRule(
  candidates: Candidate[],
  sample: GroupSample,
  group: number,
  compute: Compute,
): Test[] {
  const target = { size: sample.sizes[group], rowCount: sum(sample.sizes) };
  const search = { candidates, sample, group, target, everyRow: indices(sample.rows.length), compute };
  let rule: Test[] = [];
  while (rule.length < MOST_CONDITIONS) {
    const added = bestAddition(search, rule, candidates, 'coarse');
    if (!added) break;
    const longer = refined(search, rule.length > 0 ? rechosen(search, [...rule, added]) : [added]);
    if (merit(search, longer) <= merit(search, rule)) break;
    rule = longer;
    if (fitOf(search, rule) > 1 - CONDITION_COST) break;
  }
  rule = revised(rule, (test, others) =>
    merit(search, others) >= merit(search, [...others, test]) ? undefined : test,
  );
  if (fitOf(search, rule) < LEAST_KAPPA) return [];
  return revised(rule, (test, others) => rounded(search, test, others)).sort(
    (a, b) => fitOf(search, [b]) - fitOf(search, [a]),
  );
}

/** Replaces or drops each test in turn. */
function revised(rule: Test[], revise: (test: Test, others: Test[]) => Test | undefined): Test[] {
  return rule.reduce((current, test) => {
    const others = current.filter((other) => other !== test);
    const next = revise(test, others);
    return next ? [...others, next] : others;
  }, rule);
}

function rechosen(search: Search, rule: Test[]): Test[] {
  return revised(rule, (test, others) => bestAddition(search, others, search.candidates, 'coarse') ?? test);
}

function refined(search: Search, rule: Test[]): Test[] {
  return revised(
    rule,
    (test, others) => bestAddition(search, others, [candidateFor(search, test)], 'fine') ?? test,
  );
}

function candidateFor({ candidates }: Search, test: Test): Candidate {
  return candidates.filter(({ fine }) => fine.column === test.column)[0];
}

function bestAddition(
  search: Search,
  rule: Test[],
  candidates: Candidate[],
  grain: keyof Candidate,
): Test | undefined {
  const { sample, group, target, everyRow, compute } = search;
  compute.checkpoint();
  const left = passing(rule, sample.rows, everyRow);
  let best: Scored | undefined;
  for (const { [grain]: binned } of candidates) {
    if (rule.some(({ column }) => column === binned.column)) continue;
    best = bestTest(binned, tally(binned, sample, group, left), target, best?.score) ?? best;
  }
  return best?.test;
}

function fitOf({ sample, group, target, everyRow }: Search, rule: Test[], among = everyRow): number {
  const met = passing(rule, sample.rows, among);
  const { groups, weights } = sample;
  let inside = 0;
  let outside = 0;
  for (let i = 0; i < met.length; i++) {
    if (groups[met[i]] === group) inside += weights[met[i]];
    else outside += weights[met[i]];
  }
  return kappa(target, inside, outside);
}

function merit(search: Search, rule: Test[]): number {
  return fitOf(search, rule) - sum(rule.map((test) => CONDITION_COST + costOf(test)));
}

/** Moves each bound to the roundest value that does about as well. A range of one value becomes that value. */
function rounded(search: Search, test: Test, others: Test[]): Test {
  const { column } = test;
  if (!('from' in test) || 'levels' in column) return test;
  const { starts: values, bins } = candidateFor(search, test).fine;
  const [first, end] = [countBelow(values, test.from), countBelow(values, test.to)];
  const last = values[end] === test.to ? end : end - 1;
  if (first === last && bins.indexOf(first) < bins.lastIndexOf(first))
    return { ...test, from: values[first], to: values[first] };

  const left = passing(others, search.sample.rows, search.everyRow);
  const fit = fitOf(search, [test], left);
  const enough = fit - Math.min(MOST_ROUNDING_LOSS, ROUNDING_LOSS * (1 - fit)) - 1e-12;
  const reach = values[values.length - 1] - values[0];
  let range = test;
  for (const [bound, within, beyond] of [
    ['from', first, first - 1],
    ['to', last, last + 1],
  ] as const) {
    if (!Number.isFinite(range[bound])) continue;
    const moved = (value: number): typeof range => ({ ...range, [bound]: value });
    const near = roundValuesNear(column, (values[within] + values[beyond]) / 2, reach);
    const isSeen = (value: number): boolean => value >= values[0] && value <= values[values.length - 1];
    range = moved(
      near.find((value) => isSeen(value) && fitOf(search, [moved(value)], left) >= enough) ?? values[within],
    );
  }
  return range;
}
