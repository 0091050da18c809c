// Everything that the panel, the extension host and the threads say to each other.
import type { MethodPlot } from '../cluster/plots';
import type { Failure } from '../core/errors';
import type { ClassificationResult } from './classification';
import type { ClusterDetails, CompareResult, StabilityResult, SweepResult } from './cluster-results';
import type { Recipe } from './recipe';
import type {
  Catalog,
  ClusteringResult,
  ColumnMatrixResult,
  FaultsResult,
  MapResult,
  MatrixResult,
  OutlierResult,
  NewPairs,
  PairResult,
  PairSource,
  Question,
  RowExplanation,
  RowName,
  SimilarResult,
  SpaceResult,
  TeachResult,
  TileRequest,
} from './results';

/** Answered by the engine thread, one at a time. A request with a new recipe cancels those with the old one. */
export interface EngineRequests {
  catalog(params: object): Catalog;
  /** A few lines of the file in each encoding that can read them. */
  previews(params: { encodings: string[] }): { encoding: string; text: string }[];
  /** A `TableResult` as UTF-8 JSON, which the extension host passes on without walking through 20,000 columns. */
  table(params: { recipe: Recipe }): Uint8Array;
  space(params: { recipe: Recipe }): SpaceResult;
  /** Why a clustering method would refuse this table, by its id. */
  objections(params: { recipe: Recipe }): Record<string, string | undefined>;
  clustering(params: { recipe: Recipe }): ClusteringResult;
  methodPlot(params: { recipe: Recipe }): ColoredPlot | null;
  clusterDetails(params: { recipe: Recipe }): ClusterDetails;
  stability(params: { recipe: Recipe }): StabilityResult;
  sweep(params: { recipe: Recipe }): SweepResult;
  compare(params: { recipe: Recipe }): CompareResult;
  outliers(params: { recipe: Recipe }): OutlierResult & { steps: ThresholdStep[] };
  explainRow(params: { recipe: Recipe; row: number }): RowExplanation;
  faults(params: { recipe: Recipe }): FaultsResult;
  /** The viewer's `similar`, for when there is no matrix because the clustering failed. */
  similarWithoutMatrix(params: { recipe: Recipe; row: number; count: number }): SimilarResult;
  map(params: { recipe: Recipe }): MapResult;
  matrix(params: { recipe: Recipe }): MatrixResult;
  columnMatrix(params: { recipe: Recipe; measure: ColumnMatrixResult['measure'] }): ColumnMatrixResult;
  /** Goes ahead of other requests, and interrupts a fit. Null when there is no row left to ask about. */
  question(params: { recipe: Recipe; skipped: number[] }): Question | null;
  /** Goes ahead in the same way. */
  newPairs(params: { recipe: Recipe; source: PairSource }): NewPairs;
  teaching(params: { recipe: Recipe }): TeachResult;
  /** The map without outliers. */
  clusterMap(params: { recipe: Recipe }): MapResult;
  classification(params: { recipe: Recipe }): ClassificationResult;
  /** The table with its labels filled in, as UTF-8. */
  filledTable(params: { recipe: Recipe }): Uint8Array;
}

export interface ColoredPlot {
  plot: MethodPlot;
  /** The cluster of each row that the plot names, left to right. */
  clusters: number[];
}

/** A place where a dragged threshold can rest, and how many rows it flags there. */
export interface ThresholdStep {
  threshold: number;
  count: number;
}

/** Answered by the viewer thread, also while a fit runs. `matrixId` is the id of the newest `matrix` reply. */
export interface ViewerRequests {
  tile(params: { matrixId: string; tile: TileRequest }): Uint8Array;
  pair(params: { matrixId: string; top: number; left: number }): PairResult;
  similar(params: { matrixId: string; row: number; count: number }): SimilarResult;
  rowNames(params: { matrixId: string; rows: number[] }): RowName[];
}

/** Answered by the extension host. */
export interface HostRequests {
  /** The handshake: the panel's first request. No event reaches it earlier. */
  ready(params: object): Opening;
  keep(params: { recipe: Recipe }): void;
  cancel(params: object): void;
  /** The bytes of a file that the user picks, or null if they pick none. */
  pickPairsFile(params: object): Uint8Array | null;
  /** The name of the file that the user chose, or null if they chose none. */
  saveFilledTable(params: { recipe: Recipe }): string | null;
}

export type ViewId =
  'overview' | 'clusters' | 'matrix' | 'map' | 'outliers' | 'teach' | 'compare' | 'similar';

export interface Opening {
  uri: string;
  fileName: string;
  recipe: Recipe;
  defaultRecipe: Recipe;
  view?: ViewId;
  /** Whose data it is, for the sample. */
  credit?: string;
}

export interface Requests extends EngineRequests, ViewerRequests, HostRequests {}
export type Kind = keyof Requests;
export type Params<K extends Kind> = Parameters<Requests[K]>[0];
export type Reply<K extends Kind> = ReturnType<Requests[K]>;
export type Request<K extends Kind = Kind> = { [Each in K]: { kind: Each; params: Params<Each> } }[K];

/** Every request gets exactly one. */
export type Outcome<Value = unknown> =
  { value: Value; failure?: undefined } | { value?: undefined; failure: Failure };

export interface Progress {
  title: string;
  share: number;
}

export interface PanelMessage {
  id: number;
  request: Request;
}

export type HostEvent =
  { type: 'progress'; progress: Progress } | { type: 'show'; view: ViewId } | { type: 'fileChanged' };

export type HostMessage = HostEvent | { type: 'outcome'; id: number; outcome: Outcome };
