import { hash } from 'node:crypto';
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { branchAt } from './order/leaf-order';
import type { Recipe } from '../recipe/recipe';
import type {
  CellValue,
  ColumnMatrixResult,
  ColumnScale,
  Join,
  MatrixResult,
  PairResult,
  RowName,
  PositionSpan,
  Stretch,
  TileRequest,
  ValueMatrixResult,
} from '../results';
import type { RowBits } from '../selection';
import type { Session } from '../session';
import type { Staged } from '../stage-cache';
import { describeColumnMatrix } from './column-matrix';
import { joinsAlong, namesAlong, positionsOf, rowsIn } from './edges';
import { layOutMatrix, type MatrixLayout } from './layout';
import { rowTree } from './method-tree';
import { distancesIn, pairAt, type Snapshot, tile } from './tiles';
import { describeLabel, describeValues, valueShades, valuesIn } from './values';

export interface MatrixRequests {
  matrix(params: { recipe: Recipe }): MatrixResult;
  columnMatrix(params: { recipe: Recipe; measure: ColumnMatrixResult['measure'] }): ColumnMatrixResult;
  valueMatrix(params: { recipe: Recipe }): ValueMatrixResult;
}

export interface TileRequests {
  tile(params: { matrixId: string; tile: TileRequest }): Uint8Array;
  pair(params: { matrixId: string; top: number; left: number }): PairResult;
  matrixDistances(params: { matrixId: string; down: Stretch; across: Stretch }): number[][];
  matrixJoins(params: { matrixId: string; along: Stretch }): Join[];
  matrixNames(params: { matrixId: string; along: Stretch }): RowName[];
  valueShades(params: { matrixId: string; down: Stretch; scales: ColumnScale[] }): Uint8Array;
  matrixValues(params: { matrixId: string; down: Stretch; columns: number[] }): CellValue[][];
  rowsInSpans(params: { matrixId: string; spans: PositionSpan[] }): RowBits;
  rowsInBranch(params: { matrixId: string; join: number }): RowBits;
  matrixPositions(params: { matrixId: string; rows: RowBits }): Uint32Array;
}

/** `publish` hands a snapshot to the viewer thread. */
export function matrixRequests(session: Session, publish: (snapshot: Snapshot) => void): MatrixRequests {
  const { stages } = session;
  return {
    matrix({ recipe }) {
      const { order, bands, farthest, tileCells, notices } = layoutOf(session, recipe).value;
      const snapshot = matrixSnapshot(session, recipe);
      publish(snapshot);
      const label = describeLabel(snapshot.table);
      return { id: snapshot.id, size: order.length, bands, farthest, tileCells, label, notices };
    },
    valueMatrix({ recipe }) {
      const [table, features, layout] = [
        stages.table(recipe),
        stages.features(recipe),
        layoutOf(session, recipe),
      ];
      const { columns, rows } = features.value;
      return stages.report(t('Ordering the columns'), ['values', layout.id], () => {
        const ordered = layout.value.order.map((row) => rows[row]);
        return describeValues(
          table.value,
          columns.map(({ name }) => name),
          ordered,
          stages.compute,
        );
      });
    },
    columnMatrix({ recipe, measure }) {
      const { id, value } = stages.features(recipe);
      return stages.assess(t('Comparing columns'), ['columns', id, measure], () =>
        describeColumnMatrix(value, measure, stages.compute),
      ).value;
    },
  };
}

/** `view` lends the snapshot with that id. */
export function tileRequests(
  view: <Result>(matrixId: string, read: (snapshot: Snapshot, compute: Compute) => Result) => Result,
): TileRequests {
  return {
    tile: (params) => view(params.matrixId, (snapshot, compute) => tile(snapshot, params.tile, compute)),
    pair: ({ matrixId, top, left }) =>
      view(matrixId, (snapshot, compute) => pairAt(snapshot, top, left, compute)),
    matrixDistances: ({ matrixId, down, across }) =>
      view(matrixId, (snapshot, compute) => distancesIn(snapshot, down, across, compute)),
    matrixJoins: ({ matrixId, along }) => view(matrixId, (snapshot) => joinsAlong(snapshot, along)),
    matrixNames: ({ matrixId, along }) => view(matrixId, (snapshot) => namesAlong(snapshot, along)),
    valueShades: ({ matrixId, down, scales }) =>
      view(matrixId, (snapshot) => valueShades(snapshot, down, scales)),
    matrixValues: ({ matrixId, down, columns }) =>
      view(matrixId, (snapshot) => valuesIn(snapshot, down, columns)),
    rowsInSpans: ({ matrixId, spans }) => view(matrixId, (snapshot) => rowsIn(snapshot, spans)),
    rowsInBranch: ({ matrixId, join }) =>
      view(matrixId, (snapshot) => rowsIn(snapshot, [branchAt(snapshot.heights, join)])),
    matrixPositions: ({ matrixId, rows }) => view(matrixId, (snapshot) => positionsOf(snapshot, rows)),
  };
}

/** What another thread needs to draw the matrix. It stays valid until two later ones have been taken. */
export function matrixSnapshot(session: Session, recipe: Recipe): Snapshot {
  const { order, heights, shaded, farthest } = layoutOf(session, recipe).value;
  // The stages' own ids are counted, so a thread that was rebuilt would give other ones.
  const id = hash('sha256', JSON.stringify(recipe));
  const snapshot = { ...session.rowsInSpace(recipe), id, order, heights, shaded, farthest };
  session.stages.cache.pinSnapshot();
  return snapshot;
}

function layoutOf({ stages }: Session, recipe: Recipe): Staged<MatrixLayout> {
  const [measured, clusters] = [stages.space(recipe), stages.clusters(recipe)];
  return stages.assess(t('Ordering the matrix'), ['layout', measured.id, clusters.id], () =>
    layOutMatrix(measured.value.space, clusters.value, rowTree(stages, recipe), stages.compute),
  );
}
