import { t } from '@vscode/l10n';
import { largest } from '../../core/arrays';
import { formatCount } from '../../core/wording';
import { wildBar } from '../../outliers/auto/blend';
import { expectationsOf } from '../../outliers/auto/expectations';
import { partsOf } from '../../outliers/auto/parts';
import { cellsOf, namedRow } from '../../table/cells';
import { idColumns } from '../../table/ids';
import { duplicateRows, repeatedIds } from '../../table/repeats';
import { unreadableCells } from '../../table/unreadable';
import type { FaultsResult, Listing } from './results';
import { reasonsFor } from './outliers';
import type { Recipe } from '../recipe/recipe';
import type { RowName } from '../results';
import { peerGroups } from './peer-groups';
import { outlierInput } from './scoring';
import type { Stages } from '../stages';

const MOST_LISTED = 100;
const ROWS_OF_A_SET = 10;
/** Beyond the worst so many, a suspect row counts as one cell without being looked into. */
const MOST_EXPLAINED = 500;

export function findFaults(stages: Stages, recipe: Recipe): FaultsResult {
  const { compute } = stages;
  const table = stages.table(recipe).value;
  const { missing = [] } = recipe.reading;
  const named = (row: number): RowName => namedRow(table, row);
  const describeSet = (rows: Int32Array): { rows: RowName[]; count: number } => ({
    rows: Array.from(rows.subarray(0, ROWS_OF_A_SET), named),
    count: rows.length,
  });

  const suspects = compute.phase(0, 0.7, () => suspectCells(stages, recipe, named));
  const unreadable = compute.phase(0.7, 0.8, () => unreadableCells(table, missing, MOST_LISTED, compute));
  const ids = idColumns(table);
  const { sets, areChance } = compute.phase(0.8, 0.9, () => duplicateRows(table, ids, missing, compute));
  const repeats = compute.phase(0.9, 1, () => repeatedIds(table, ids, missing, compute));
  const message = t(
    'Rows that repeat an earlier one ({0}) are not listed as faults: with so few different values, copies come about by chance.',
    formatCount(sets.reduce((copies, { length }) => copies + length - 1, 0)),
  );
  return {
    suspectCells: suspects,
    unreadableCells: {
      items: unreadable.items.map((cell) => ({ ...named(cell.row), ...cell })),
      total: unreadable.total,
    },
    duplicateRows: listing(areChance ? [] : sets, describeSet),
    repeatedIds: listing(repeats, ({ column, rows }) => ({
      column: column.name,
      value: cellsOf(table, rows[0])[column.field].trim(),
      ...describeSet(rows),
    })),
    notices: areChance ? [{ code: 'chance-copies', message }] : [],
  };
}

function suspectCells(
  stages: Stages,
  recipe: Recipe,
  named: (row: number) => RowName,
): FaultsResult['suspectCells'] {
  const { compute } = stages;
  const { rows } = stages.features(recipe).value;
  const { groups, groupOf } = peerGroups(stages, recipe).value;
  const wildness = new Float64Array(rows.length).fill(NaN);
  const bars: number[] = [];
  let rowCount = 0;
  groups.forEach((members, group) =>
    compute.phase(group / groups.length, (group + 1) / groups.length, () =>
      compute.scratch(() => {
        const input = outlierInput(stages, recipe, group, 'briefly');
        const model = compute.phase(0, 0.15, () => expectationsOf(input, compute));
        const { oddestCell } = compute.phase(0.15, 1, () => partsOf(input, model, compute));
        bars[group] = wildBar(oddestCell);
        for (let i = 0; i < members.length; i++) {
          if (oddestCell[i] <= bars[group]) continue;
          wildness[members[i]] = oddestCell[i];
          rowCount++;
        }
      }),
    ),
  );

  const worst = largest(wildness, MOST_EXPLAINED);
  const cells = worst.flatMap((row) => {
    compute.checkpoint();
    return reasonsFor(stages, recipe, row)
      .filter(({ oddness }, rank) => rank === 0 || oddness > bars[groupOf[row]])
      .map((reason) => ({ row: rows[row], reason }));
  });
  cells.sort((a, b) => b.reason.oddness - a.reason.oddness);
  const { items, total } = listing(cells, ({ row, reason }) => ({ ...named(row), ...reason }));
  return { items, total: total + rowCount - worst.length };
}

function listing<Found, Item>(found: Found[], describe: (each: Found) => Item): Listing<Item> {
  return { items: found.slice(0, MOST_LISTED).map(describe), total: found.length };
}
