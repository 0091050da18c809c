// Owns a table's session, its shared memory and its pool.
import { hash } from 'node:crypto';
import { workerData } from 'node:worker_threads';
import { Compute, createWorkspace } from '../../compute/compute';
import { tableText } from '../../table/write';
import { describeCatalog } from '../catalog';
import { filledLabels } from '../filled-labels';
import { findObjections } from '../objections';
import type { EngineRequests } from '../protocol';
import { Session } from '../session';
import { similarRows } from '../viewing';
import { clusterMap } from './cluster-map';
import { coloredPlot } from './colored-plot';
import { previewEncodings } from './encoding-previews';
import type { EngineData, SnapshotMessage } from './messages';
import { serveRequests, tellOwner } from './serve-requests';
import { thresholdSteps } from './threshold-steps';

const PROGRESS_MILLISECONDS = 100;

const { assets, bytes, cancelFlag, snapshots } = workerData as EngineData;
const workspace = { ...createWorkspace(assets), cancelFlag };
const compute = new Compute(workspace, { assets, onProgress });
const session = new Session(bytes, compute, onStage);

let title = '';
let reportedAt = 0;

function onStage(stage: string): void {
  title = stage;
  tellOwner({ progress: { title, share: 0 } });
}

function onProgress(share: number): void {
  if (performance.now() - reportedAt < PROGRESS_MILLISECONDS) return;
  reportedAt = performance.now();
  tellOwner({ progress: { title, share } });
}

serveRequests({
  catalog: describeCatalog,
  previews: ({ encodings }) => previewEncodings(bytes, encodings),
  table: ({ recipe }) => new TextEncoder().encode(JSON.stringify(session.table(recipe))),
  space: ({ recipe }) => session.space(recipe),
  objections: ({ recipe }) => findObjections(session.stages, recipe),
  clustering: ({ recipe }) => session.clustering(recipe),
  methodPlot: ({ recipe }) => coloredPlot(session, recipe),
  clusterDetails: ({ recipe }) => session.clusterDetails(recipe),
  stability: ({ recipe }) => session.stability(recipe),
  sweep: ({ recipe }) => session.sweep(recipe),
  compare: ({ recipe }) => session.compare(recipe),
  outliers({ recipe }) {
    const result = session.outliers(recipe);
    return { ...result, steps: thresholdSteps(session.stages.scores(recipe).value.scores, result.histogram) };
  },
  explainRow: ({ recipe, row }) => session.explainRow(recipe, row),
  faults: ({ recipe }) => session.faults(recipe),
  similarWithoutMatrix: ({ recipe, row, count }) =>
    similarRows(session.rowsInSpace(recipe), row, count, compute),
  map: ({ recipe }) => session.map(recipe),
  columnMatrix: ({ recipe, measure }) => session.columnMatrix(recipe, measure),
  question: ({ recipe, skipped }) => session.questions(recipe, skipped, 1).at(0) ?? null,
  newPairs: ({ recipe, source }) => session.newPairs(recipe, source),
  teaching: ({ recipe }) => session.teaching(recipe),
  clusterMap: ({ recipe }) => clusterMap(session.stages, recipe),
  classification: ({ recipe }) => session.classification(recipe),
  filledTable: ({ recipe }) =>
    Buffer.concat(
      Array.from(tableText(session.stages.table(recipe).value, [filledLabels(session, recipe)]), (piece) =>
        Buffer.from(piece),
      ),
    ),
  matrix({ recipe }) {
    // The session's own ids are counted, so a thread that was rebuilt would give other ones.
    const id = hash('sha256', JSON.stringify(recipe));
    const matrix = { ...session.matrix(recipe), id };
    snapshots.postMessage({
      workspace,
      snapshot: { ...session.snapshot(recipe), id },
    } satisfies SnapshotMessage);
    return matrix;
  },
} satisfies EngineRequests);
