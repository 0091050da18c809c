import type { Compute } from '../../compute/compute';
import { countKeys } from '../../core/arrays';
import { rulesOf, type States } from './states';

export type ColumnPair = [number, number];

const MOST_PARENTS = 3;
const TIED_GAIN = 1e-9;

/**
 * Puts the parent first. Each pair in turn points the way that raises the K2 score more, or on a tie as it is given.
 * It may not close a cycle or give a column a fourth parent, and is dropped if both ways would.
 */
export function directEdges(columns: States[], pairs: ColumnPair[], compute: Compute): ColumnPair[] {
  const parents = columns.map((): number[] => []);
  const score = k2Scorer(columns);
  const gain = (parent: number, child: number): number =>
    parents[child].length === MOST_PARENTS || descendsFrom(parents, parent, child)
      ? -Infinity
      : score(child, [...parents[child], parent]) - score(child, parents[child]);
  return pairs.flatMap(([a, b]): ColumnPair[] => {
    compute.checkpoint();
    const [forward, backward] = [gain(a, b), gain(b, a)];
    if (Math.max(forward, backward) === -Infinity) return [];
    const [parent, child] = backward > forward + TIED_GAIN ? [b, a] : [a, b];
    parents[child].push(parent);
    return [[parent, child]];
  });
}

/** The logarithm of a column's likelihood given its parents (Cooper and Herskovits 1992). */
export function k2Scorer(columns: States[]): (child: number, parents: number[]) => number {
  const rowCount = columns[0].codes.length;
  const logFactorials = new Float64Array(rowCount + Math.max(...columns.map(({ count }) => count)));
  for (let i = 2; i < logFactorials.length; i++) logFactorials[i] = logFactorials[i - 1] + Math.log(i);

  return (child, parents) => {
    const states = columns[child];
    const rules = rulesOf(
      parents.map((parent) => columns[parent]),
      rowCount,
    );
    const cells = rulesOf([rules, states], rowCount);
    let score = 0;
    for (const size of countKeys(rules.codes, rules.count))
      score += logFactorials[states.count - 1] - logFactorials[size + states.count - 1];
    for (const size of countKeys(cells.codes, cells.count)) score += logFactorials[size];
    return score;
  };
}

function descendsFrom(parents: number[][], column: number, ancestor: number): boolean {
  const lineage = new Set([column]);
  for (const member of lineage) for (const parent of parents[member]) lineage.add(parent);
  return lineage.has(ancestor);
}
