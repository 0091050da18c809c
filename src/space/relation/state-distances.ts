import { countKeys, groupByKey, membersOf } from '../../core/arrays';
import { extent } from '../../core/statistics';
import type { CategoryAxis } from '../axes';
import { type Network, parentsOf } from './network';
import { rulesOf, type States, statesOf, type Variables } from './states';

/**
 * From 0 to 1, state by state. The last state may stand for several rare ones, and its own entry is then the
 * distance between any two of them.
 */
export function stateDistances(variables: Variables, network: Network, column: number): Float64Array[] {
  const states = statesOf(variables, column);
  const parents = parentsOf(network, column).map((parent) => statesOf(variables, parent));
  const pooled = (variables.axes[column] as CategoryAxis).levelCount - states.count + 1;
  const paths = pathLengths(states, rulesOf(parents, states.codes.length), pooled);
  const longest = Math.max(...paths.map((line) => extent(line)[1])) || 1;
  return paths.map((line) => line.map((length) => length / longest));
}

/**
 * The paper's three cases in one: 2 − P(a) − P(b), plus twice the share of the rows whose rule covers just one of the
 * two states. Both parts obey the triangle inequality. The last state stands for `pooled` equally likely ones.
 */
export function pathLengths(states: States, rules: States, pooled = 1): Float64Array[] {
  const rowCount = states.codes.length;
  const last = states.count - 1;
  const shares = Float64Array.from(countKeys(states.codes, states.count), (size) => size / rowCount);
  shares[last] /= pooled;
  return rowsCoveringBoth(states, rules).map((line, a, both) =>
    line.map((_, b) => {
      if (a === b && (a < last || pooled === 1)) return 0;
      return 2 - (shares[a] + shares[b]) + (2 * (both[a][a] + both[b][b] - 2 * both[a][b])) / rowCount;
    }),
  );
}

/** For each two states, how many rows have a rule under which both occur. */
function rowsCoveringBoth({ codes, count }: States, rules: States): Float64Array[] {
  const both = Array.from({ length: count }, () => new Float64Array(count));
  const byRule = groupByKey(rules.codes, rules.count);
  const lastRule = new Int32Array(count).fill(-1);
  for (let rule = 0; rule < rules.count; rule++) {
    const rows = membersOf(byRule, rule);
    const covered: number[] = [];
    for (const row of rows) {
      if (lastRule[codes[row]] !== rule) covered.push(codes[row]);
      lastRule[codes[row]] = rule;
    }
    for (const a of covered) for (const b of covered) both[a][b] += rows.length;
  }
  return both;
}
