import type { Compute } from '../../compute/compute';
import { countKeys, groupByKey, largest, membersOf } from '../../core/arrays';
import type { Features } from '../../space/features';
import { learnNetwork, type Network, parentsOf } from '../../space/relation/network';
import { stateDistances } from '../../space/relation/state-distances';
import { rulesOf, statesOf, type Variables, variablesOf } from '../../space/relation/states';
import type { NetworkColumn, NetworkPlot } from '../plots';
import { stateNames } from './state-names';

const MOST_COLUMNS = 24;
const MOST_STATES = 8;
const MOST_RULES = 12;

/** The network that the relation distance learns from these features. */
export function networkPlot(features: Features, compute: Compute): NetworkPlot {
  const variables = variablesOf(features, compute);
  return plotNetwork(variables, learnNetwork(variables, compute), compute);
}

export function plotNetwork(variables: Variables, network: Network, compute: Compute): NetworkPlot {
  const byStrength = new Set([
    ...network.edges.flatMap(({ parent, child }) => [parent, child]),
    ...variables.axes.keys(),
  ]);
  const shown = [...byStrength].slice(0, MOST_COLUMNS).sort((a, b) => a - b);
  return {
    kind: 'network',
    columns: shown.map((column) => describeColumn(variables, network, column, compute)),
    edges: network.edges
      .map((edge) => ({ ...edge, parent: shown.indexOf(edge.parent), child: shown.indexOf(edge.child) }))
      .filter(({ parent, child }) => parent >= 0 && child >= 0),
    omittedColumns: variables.axes.length - shown.length,
  };
}

function describeColumn(
  variables: Variables,
  network: Network,
  column: number,
  compute: Compute,
): NetworkColumn {
  const { axes, rows } = variables;
  const [own, ...parents] = [column, ...parentsOf(network, column)].map((member) => {
    compute.checkpoint();
    const states = statesOf(variables, member);
    return { ...states, name: axes[member].column.name, names: stateNames(variables, member, states) };
  });
  const shown = (line: ArrayLike<number>): number[] => Array.from(line).slice(0, MOST_STATES);

  const { codes, count } = rulesOf(parents, rows.length);
  const byRule = groupByKey(codes, count);
  const rules = largest(countKeys(codes, count), MOST_RULES).map((rule) => {
    const members = membersOf(byRule, rule);
    const sizes = countKeys(
      members.map((row) => own.codes[row]),
      own.count,
    );
    return {
      given: parents.map((parent) => parent.names[parent.codes[members[0]]]),
      share: members.length / rows.length,
      probabilities: shown(sizes).map((size) => size / members.length),
    };
  });
  return {
    name: own.name,
    states: own.names.slice(0, MOST_STATES),
    parents: parents.map(({ name }) => name),
    rules,
    stateDistances:
      'codes' in axes[column]
        ? stateDistances(variables, network, column).slice(0, MOST_STATES).map(shown)
        : null,
    omittedStates: Math.max(0, own.count - MOST_STATES),
    omittedRules: count - rules.length,
  };
}
