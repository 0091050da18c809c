// Owns a table's session, its shared memory and its pool.
import '../../core/language';
import { workerData } from 'node:worker_threads';
import { Compute, createWorkspace } from '../../compute/compute';
import { firstLook } from '../../table/first-look';
import { describeCatalog } from '../catalog';
import { exportRequests } from '../export/requests';
import { lineRequests } from '../lines/requests';
import { mapRequests } from '../map/requests';
import { matrixRequests } from '../matrix/requests';
import { nameRequests } from '../names/requests';
import { findObjections } from '../clusters/objections';
import type { EngineRequests } from '../protocol';
import { readShared } from '../read-shared';
import { describeSelection } from '../rows/describe-selection';
import { clustersUpdate, scoresUpdate, tableUpdate } from '../rows/snapshot';
import { Session } from '../session';
import { similarRows } from '../viewing';
import { coloredPlot } from '../clusters/colored-plot';
import { previewEncodings } from './encoding-previews';
import type { EngineData, Publication, SnapshotMessage } from './messages';
import { serveRequests, tellOwner } from './serve-requests';
import { thresholdSteps } from '../outliers/threshold-steps';

const PROGRESS_MILLISECONDS = 100;

const { assets, source, threads, cancelFlag, snapshots } = workerData as EngineData;
const bytes = typeof source === 'string' ? readShared(source) : source;
const workspace = { ...createWorkspace(assets), cancelFlag };
const compute = new Compute(workspace, { assets, threads, onProgress });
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

function publish(publication: Publication): void {
  snapshots.postMessage({ ...publication, workspace } satisfies SnapshotMessage);
}

serveRequests({
  ...mapRequests(session),
  ...matrixRequests(session, (snapshot) => publish({ snapshot })),
  ...exportRequests(session),
  ...lineRequests(session),
  ...nameRequests(session),
  catalog: describeCatalog,
  previews: ({ encodings }) => previewEncodings(bytes, encodings),
  firstLook: ({ recipe }) => firstLook(bytes, recipe.reading, compute),
  table({ recipe }) {
    const result = session.table(recipe);
    publish({ rows: tableUpdate(session.stages, recipe) });
    return new TextEncoder().encode(JSON.stringify(result));
  },
  space: ({ recipe }) => session.space(recipe),
  objections: ({ recipe }) => findObjections(session.stages, recipe),
  clustering({ recipe }) {
    const result = session.clustering(recipe);
    publish({ rows: clustersUpdate(session.stages, recipe) });
    return result;
  },
  methodPlot: ({ recipe }) => coloredPlot(session, recipe),
  clusterDetails: ({ recipe }) => session.clusterDetails(recipe),
  stability: ({ recipe }) => session.stability(recipe),
  sweep: ({ recipe }) => session.sweep(recipe),
  compare: ({ recipe }) => session.compare(recipe),
  outliers({ recipe }) {
    const result = session.outliers(recipe);
    publish({ rows: scoresUpdate(session.stages, recipe) });
    return { ...result, steps: thresholdSteps(session.stages.scores(recipe).value.scores, result.histogram) };
  },
  explainRow: ({ recipe, row }) => session.explainRow(recipe, row),
  describeSelection: ({ recipe, rows, withClusters }) =>
    describeSelection(session.stages, recipe, rows, withClusters),
  faults: ({ recipe }) => session.faults(recipe),
  similarWithoutMatrix: ({ recipe, row, count }) =>
    similarRows(session.rowsInSpace(recipe), row, count, compute),
  question: ({ recipe, skipped }) => session.questions(recipe, skipped, 1).at(0) ?? null,
  newPairs: ({ recipe, source }) => session.newPairs(recipe, source),
  teaching: ({ recipe }) => session.teaching(recipe),
  classification: ({ recipe }) => session.classification(recipe),
} satisfies EngineRequests);
