// What the engine and viewer threads are started with, and what they send.
import type { MessagePort } from 'node:worker_threads';
import type { Workspace } from '../../compute/compute';
import type { Failure } from '../../core/errors';
import type { Outcome, Progress } from '../protocol';
import type { Snapshot } from '../matrix/tiles';
import type { RowsUpdate } from '../rows/snapshot';

export interface ViewerData {
  cancelFlag: Int32Array;
  /** Joins the two threads, so that a snapshot never passes through their owner. */
  snapshots: MessagePort;
}

export interface EngineData extends ViewerData {
  assets: string;
  /** The table's bytes, or the path of its file. */
  source: Uint8Array | string;
  threads?: number;
}

export type Publication = { snapshot: Snapshot } | { rows: RowsUpdate };
export type SnapshotMessage = Publication & { workspace: Workspace };

export type ThreadMessage = { outcome: Outcome } | { progress: Progress } | { death: Failure };
