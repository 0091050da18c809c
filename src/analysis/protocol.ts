// Everything that the panel, the extension host and the threads say to each other. Larger parts add their
// requests from a file of their own.
import type { MethodPlot } from '../cluster/plots';
import type { Failure } from '../core/errors';
import type { FirstLook } from '../table/first-look';
import type { ClassificationResult } from './teach/classification';
import type { ClusterDetails, CompareResult, StabilityResult, SweepResult } from './clusters/results';
import type { ExportRequests } from './export/requests';
import type { HostEvent, HostRequests } from './host-protocol';
import type { LineRequests } from './lines/requests';
import type { MapRequests } from './map/requests';
import type { MatrixRequests, TileRequests } from './matrix/requests';
import type { NameRequests } from './names/requests';
import type { Recipe } from './recipe/recipe';
import type {
  Catalog,
  ClusteringResult,
  FaultsResult,
  OutlierResult,
  NewPairs,
  PairSource,
  Question,
  RowExplanation,
  RowName,
  SelectionResult,
  SimilarResult,
  SpaceResult,
  TeachResult,
} from './results';
import type { RowRequests } from './rows/requests';
import type { RowBits } from './selection';

export type * from './host-protocol';

/** Answered by the engine thread, one at a time. A request with a new recipe cancels those with the old one. */
export interface EngineRequests
  extends MapRequests, MatrixRequests, ExportRequests, LineRequests, NameRequests {
  catalog(params: object): Catalog;
  /** A few lines of the file in each encoding that can read them. */
  previews(params: { encodings: string[] }): { encoding: string; text: string }[];
  /** A large file's first rows, long before `table` can answer. */
  firstLook(params: { recipe: Recipe }): FirstLook | null;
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
  describeSelection(params: { recipe: Recipe; rows: RowBits; withClusters: boolean }): SelectionResult;
  faults(params: { recipe: Recipe }): FaultsResult;
  /** The viewer's `similar`, for when there is no matrix because the clustering failed. */
  similarWithoutMatrix(params: { recipe: Recipe; row: number; count: number }): SimilarResult;
  /** Goes ahead of other requests, and interrupts a fit. Null when there is no row left to ask about. */
  question(params: { recipe: Recipe; skipped: number[] }): Question | null;
  /** Goes ahead in the same way. */
  newPairs(params: { recipe: Recipe; source: PairSource }): NewPairs;
  teaching(params: { recipe: Recipe }): TeachResult;
  classification(params: { recipe: Recipe }): ClassificationResult;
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
export interface ViewerRequests extends TileRequests, RowRequests {
  similar(params: { matrixId: string; row: number; count: number }): SimilarResult;
  rowNames(params: { matrixId: string; rows: number[] }): RowName[];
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

export type HostMessage = HostEvent | { type: 'outcome'; id: number; outcome: Outcome };
