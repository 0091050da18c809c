import { hash } from 'node:crypto';
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { planeOf } from '../map/plane';
import type { Recipe } from '../recipe';
import type { ColumnMatrixResult, MatrixResult, PairResult, TileRequest } from '../results';
import type { Session } from '../session';
import type { Staged } from '../stage-cache';
import { describeColumnMatrix } from './column-matrix';
import { layOutMatrix, type MatrixLayout } from './layout';
import { pairAt, type Snapshot, tile } from './tiles';

export interface MatrixRequests {
  matrix(params: { recipe: Recipe }): MatrixResult;
  columnMatrix(params: { recipe: Recipe; measure: ColumnMatrixResult['measure'] }): ColumnMatrixResult;
}

export interface TileRequests {
  tile(params: { matrixId: string; tile: TileRequest }): Uint8Array;
  pair(params: { matrixId: string; top: number; left: number }): PairResult;
}

/** `publish` hands a snapshot to the viewer thread. */
export function matrixRequests(session: Session, publish: (snapshot: Snapshot) => void): MatrixRequests {
  const { stages } = session;
  return {
    matrix({ recipe }) {
      const { size, bands, farthest } = layoutOf(session, recipe).value;
      const snapshot = matrixSnapshot(session, recipe);
      publish(snapshot);
      return { id: snapshot.id, size, bands, farthest };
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
  };
}

/** What another thread needs to draw the matrix. It stays valid until two later ones have been taken. */
export function matrixSnapshot(session: Session, recipe: Recipe): Snapshot {
  const { order, farthest } = layoutOf(session, recipe).value;
  // The stages' own ids are counted, so a thread that was rebuilt would give other ones.
  const id = hash('sha256', JSON.stringify(recipe));
  const snapshot = { ...session.rowsInSpace(recipe), id, order, farthest };
  session.stages.cache.pinSnapshot();
  return snapshot;
}

function layoutOf({ stages }: Session, recipe: Recipe): Staged<MatrixLayout> {
  const [measured, clusters, plane] = [
    stages.space(recipe),
    stages.clusters(recipe),
    planeOf(stages, recipe),
  ];
  return stages.assess(t('Ordering the matrix'), ['layout', measured.id, clusters.id, plane.id], () =>
    layOutMatrix(measured.value.space, clusters.value, plane.value, stages.compute),
  );
}
