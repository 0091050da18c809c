import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { Measure, RulerField } from '../../compute/kernels/layout';
import type { Notice } from '../../core/notice';
import { sum } from '../../core/statistics';
import { listOf } from '../../core/wording';
import { defineDistance } from '../distance';
import { encodePoints } from '../encode';
import type { Points } from '../points';
import { learnNetwork, type Network } from '../relation/network';
import { stateDistances } from '../relation/state-distances';
import { hasStateDistances, type Variables, variablesOf } from '../relation/states';
import { createSpace, type RulerOptions, type Space } from '../space';

export const relation = defineDistance({
  id: 'relation',
  title: t('Relation'),
  summary: t(
    'The sum of the gaps, each between 0 and 1. Categories are closer if they are common and occur in the same company.',
  ),
  source: 'Cai and Sun',
  parameters: {},
  readsColumns: true,
  build(prepared, _, compute) {
    const variables = variablesOf(prepared, compute);
    const network = variables.axes.some(hasStateDistances)
      ? learnNetwork(variables, compute)
      : { edges: [], notices: [] };
    const notices = [...network.notices, ...poolingNotices(variables)];
    return { ...relationSpace(variables, network, compute), notices };
  },
});

export function relationSpace(variables: Variables, network: Network, compute: Compute): Space {
  const { axes, rows } = variables;
  const points = encodePoints(axes, rows, { factor: (weight) => weight, mismatch: 1 }, compute);
  const tables = axes.flatMap((axis, column) => {
    if (!hasStateDistances(axis)) return [];
    compute.checkpoint();
    const distances = stateDistances(variables, network, column);
    return [distances.map((line) => line.map((distance) => distance * axis.column.weight))];
  });
  return {
    ...createSpace(points, Measure.Relation, layOut(points, tables), compute),
    coordinates: encodePoints(axes, rows, { factor: Math.sqrt, mismatch: 1 }, compute),
  };
}

export function poolingNotices({ axes, mostStates }: Variables): Notice[] {
  const crowded = axes.filter((axis) => 'codes' in axis && axis.levelCount > mostStates);
  if (crowded.length === 0) return [];
  const message = t(
    'The relation distance learns about the {0} commonest values of a column, and takes the rest as equally far apart, in: {1}.',
    mostStates - 1,
    listOf(crowded.map(({ column }) => column.name)),
  );
  return [{ code: 'rare-states', message }];
}

/** One table for each category, as the kernel reads them: see `RulerField.Weights`. */
function layOut({ stride, numberWidth }: Points, tables: Float64Array[][]): RulerOptions {
  const leastGaps = new Float64Array(stride);
  // Padding has a table of one cell, which never counts.
  const fields = new Float64Array(2 * stride + sum(tables.map(({ length }) => length ** 2))).fill(
    1,
    0,
    stride,
  );
  let next = 2 * stride;
  tables.forEach((table, category) => {
    const slot = numberWidth + category;
    leastGaps[slot] = Math.min(...table.map((line) => Math.min(...line.filter((gap) => gap > 0))));
    fields[slot] = table.length;
    fields[stride + slot] = RulerField.Weights + stride + next;
    for (const line of table) {
      fields.set(line, next);
      next += line.length;
    }
  });
  return { weights: leastGaps, floors: fields };
}
