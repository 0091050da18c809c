// Reads the engine's newest snapshot. Fits never run here, so tiles keep coming while one does.
import '../../core/language';
import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import { t } from '@vscode/l10n';
import { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { tileRequests } from '../matrix/requests';
import type { Snapshot } from '../matrix/tiles';
import type { ViewerRequests } from '../protocol';
import { rowNames, similarRows } from '../viewing';
import type { SnapshotMessage, ViewerData } from './messages';
import { serveRequests } from './serve-requests';

const { cancelFlag, snapshots } = workerData as ViewerData;
let newest: { snapshot: Snapshot; compute: Compute } | undefined;

function adopt({ workspace, snapshot }: SnapshotMessage): void {
  newest = { snapshot, compute: newest?.compute ?? new Compute({ ...workspace, cancelFlag }) };
}

function current(matrixId: string): NonNullable<typeof newest> {
  for (let waiting; (waiting = receiveMessageOnPort(snapshots));) adopt(waiting.message as SnapshotMessage);
  if (newest?.snapshot.id === matrixId) return newest;
  throw new InputError('outdated', t('A newer result has replaced this one.'));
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
  similar: ({ matrixId, row, count }) =>
    view(matrixId, (snapshot, compute) => similarRows(snapshot, row, count, compute)),
  rowNames: ({ matrixId, rows }) => view(matrixId, (snapshot) => rowNames(snapshot, rows)),
} satisfies ViewerRequests);
