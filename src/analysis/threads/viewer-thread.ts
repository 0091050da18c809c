// Reads the engine's newest snapshot. Fits never run here, so tiles and rows keep coming while one does.
import '../../core/language';
import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import { t } from '@vscode/l10n';
import { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { tileRequests } from '../matrix/requests';
import type { Snapshot } from '../matrix/tiles';
import type { ViewerRequests } from '../protocol';
import { rowRequests } from '../rows/requests';
import { RowList } from '../rows/row-list';
import type { RowsSnapshot } from '../rows/snapshot';
import { rowNames, similarRows } from '../viewing';
import type { SnapshotMessage, ViewerData } from './messages';
import { serveRequests } from './serve-requests';

const { cancelFlag, snapshots } = workerData as ViewerData;
let compute: Compute | undefined;
let newest: { snapshot: Snapshot; compute: Compute } | undefined;
let rowList: RowList | undefined;

function adopt(message: SnapshotMessage): void {
  compute ??= new Compute({ ...message.workspace, cancelFlag });
  if ('snapshot' in message) newest = { snapshot: message.snapshot, compute };
  else if (!rowList?.adopt(message.rows) && message.rows.source)
    rowList = new RowList(message.rows as RowsSnapshot, compute);
}

function catchUp(): void {
  for (let waiting; (waiting = receiveMessageOnPort(snapshots));) adopt(waiting.message as SnapshotMessage);
}

function outdated(): never {
  throw new InputError('outdated', t('A newer result has replaced this one.'));
}

function current(matrixId: string): NonNullable<typeof newest> {
  catchUp();
  return newest?.snapshot.id === matrixId ? newest : outdated();
}

function currentRows(): RowList {
  catchUp();
  return rowList ?? outdated();
}

function view<Result>(matrixId: string, read: (snapshot: Snapshot, compute: Compute) => Result): Result {
  const { snapshot, compute } = current(matrixId);
  const result = read(snapshot, compute);
  // The engine may have moved on meanwhile, and reused the memory that was being read.
  current(matrixId);
  return result;
}

snapshots.on('message', adopt);

serveRequests({
  ...tileRequests(view),
  ...rowRequests(currentRows),
  similar: ({ matrixId, row, count }) =>
    view(matrixId, (snapshot, compute) => similarRows(snapshot, row, count, compute)),
  rowNames: ({ matrixId, rows }) => view(matrixId, (snapshot) => rowNames(snapshot, rows)),
} satisfies ViewerRequests);
