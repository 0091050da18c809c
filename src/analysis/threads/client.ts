import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Failure } from '../../core/errors';
import type { EngineRequests, Outcome, Progress, Request, ViewerRequests } from '../protocol';
import type { Recipe } from '../recipe/recipe';
import type { RowRequests } from '../rows/requests';
import type { EngineData, ViewerData } from './messages';
import { RequestQueue } from './request-queue';

export interface ClientOptions {
  /** The folder with the threads' scripts. */
  assets: string;
  /** Called whenever the threads start. Bytes are given away, not copied; a path is left to the engine to read. */
  readBytes: () => Promise<EngineData['source']>;
  onProgress: (progress: Progress) => void;
  /** How many threads may compute, read whenever they start. */
  threads?: () => number | undefined;
}

interface Threads {
  engine: RequestQueue;
  viewer: RequestQueue;
  /** The recipe that the engine was last asked about, as JSON. */
  recipe?: string;
  /** Settles once the viewer has had its first snapshot. */
  firstMatrix?: Promise<Outcome>;
  /** The same for the table's rows. */
  firstRows?: Promise<unknown>;
}

type EngineRequest = Request<keyof EngineRequests>;
type ViewerRequest = Request<keyof ViewerRequests>;

/** The engine passes on to the viewer what these find out about each row. */
const ROW_SOURCES = ['table', 'clustering', 'outliers'] as const;

const ROW_REQUESTS: Record<keyof RowRequests, true> = {
  fieldWidths: true,
  rowPage: true,
  rowPosition: true,
  rowsAt: true,
  matchingRows: true,
};

/** One open table's threads, as seen from a thread that must stay free. They start when first needed. */
export class AnalysisClient {
  private threads?: Threads;
  private lastMatrixRequest?: EngineRequest;
  private lastRecipe?: Recipe;
  /** The kinds of request that the engine last answered without failing. */
  private readonly answered = new Set<string>();

  constructor(private readonly options: ClientOptions) {}

  ask(request: EngineRequest | ViewerRequest): Promise<Outcome> {
    const threads = (this.threads ??= this.start());
    return isForViewer(request) ? this.askViewer(threads, request) : this.askEngine(threads, request);
  }

  /** Stops the engine's work. What it had finished stays cached, so asking again resumes. */
  cancel(): void {
    this.threads?.engine.cancel();
  }

  /** Ends the threads, which frees their memory. A later request starts afresh from the file. */
  async close(failure: Failure = { kind: 'cancelled' }): Promise<void> {
    const { threads } = this;
    this.threads = undefined;
    await Promise.all([threads?.engine.close(failure), threads?.viewer.close(failure)]);
  }

  private askEngine(threads: Threads, request: EngineRequest): Promise<Outcome> {
    if ('recipe' in request.params) {
      // Naming a cluster outdates no work.
      const recipe = JSON.stringify({ ...request.params.recipe, names: undefined });
      if (threads.recipe && threads.recipe !== recipe) threads.engine.cancel();
      threads.recipe = recipe;
      this.lastRecipe = request.params.recipe;
    }
    const outcome = threads.engine.ask(request);
    void outcome.then(({ failure }) => this.answered[failure ? 'delete' : 'add'](request.kind));
    if (request.kind === 'table') threads.firstRows ??= outcome;
    if (request.kind === 'matrix') {
      this.lastMatrixRequest = request;
      threads.firstMatrix ??= outcome;
    }
    return outcome;
  }

  private async askViewer(threads: Threads, request: ViewerRequest): Promise<Outcome> {
    if (request.kind in ROW_REQUESTS) await (threads.firstRows ??= this.restoreRows(threads));
    else {
      if (!threads.firstMatrix && this.lastMatrixRequest)
        void this.askEngine(threads, this.lastMatrixRequest);
      await threads.firstMatrix;
    }
    return threads.viewer.ask(request);
  }

  /** Gives a new viewer what the one before it knew. */
  private restoreRows(threads: Threads): Promise<unknown> {
    const recipe = this.lastRecipe;
    const kinds = ROW_SOURCES.filter((kind) => kind === 'table' || this.answered.has(kind));
    return Promise.all(
      recipe ? kinds.map((kind) => this.askEngine(threads, { kind, params: { recipe } })) : [],
    );
  }

  private start(): Threads {
    const { assets, readBytes, onProgress } = this.options;
    const { port1, port2 } = new MessageChannel();
    // The two share their memory, so one that dies takes the other with it.
    const onDeath = (failure: Failure): void => void this.close(failure);

    const startEngine = async (cancelFlag: Int32Array): Promise<Worker> => {
      const source = await readBytes();
      const threads = this.options.threads?.();
      const workerData: EngineData = { assets, source, threads, cancelFlag, snapshots: port1 };
      // Node cuts small buffers out of a common one, which must stay here.
      const isOwned = typeof source !== 'string' && source.byteLength === source.buffer.byteLength;
      const owned = isOwned ? [source.buffer as ArrayBuffer] : [];
      return new Worker(join(assets, 'engine-thread.js'), { workerData, transferList: [port1, ...owned] });
    };
    const startViewer = (cancelFlag: Int32Array): Promise<Worker> => {
      const workerData: ViewerData = { cancelFlag, snapshots: port2 };
      return Promise.resolve(
        new Worker(join(assets, 'viewer-thread.js'), { workerData, transferList: [port2] }),
      );
    };
    return {
      engine: new RequestQueue(startEngine, { onProgress, onDeath }),
      viewer: new RequestQueue(startViewer, { onDeath }),
    };
  }
}

function isForViewer(request: EngineRequest | ViewerRequest): request is ViewerRequest {
  return 'matrixId' in request.params || request.kind in ROW_REQUESTS;
}
