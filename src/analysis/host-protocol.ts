// What the panel and the extension host say to each other, without the threads.
import type { SaveRequests } from './export/requests';
import type { Progress } from './protocol';
import type { Recipe } from './recipe/recipe';

/** Answered by the extension host. */
export interface HostRequests extends SaveRequests {
  /** The handshake: the panel's first request. No event reaches it earlier. */
  ready(params: object): Opening;
  keep(params: { recipe: Recipe }): void;
  /** `encoding` is the one that the table was read in. */
  actOnRecipe(params: { action: RecipeAction; encoding?: string }): void;
  /** Has the text editor save its edits to the table. */
  saveTable(params: object): void;
  cancel(params: object): void;
  /** The bytes of a file that the user picks, or null if they pick none. */
  pickPairsFile(params: object): Uint8Array | null;
  /** Shows the row's line in the text editor. */
  revealRow(params: { row: number }): void;
}

export type ViewId =
  'overview' | 'clusters' | 'matrix' | 'map' | 'outliers' | 'teach' | 'compare' | 'rows' | 'similar';

/** Where a command leads. */
export interface Place {
  view?: ViewId;
  row?: number;
  /** Offers the ways out. */
  exporting?: boolean;
}

export interface Opening {
  uri: string;
  fileName: string;
  recipe: Recipe;
  defaultRecipe: Recipe;
  standing?: Standing;
  place?: Place;
  /** Whose data it is, for the sample. */
  credit?: string;
}

export type RecipeAction = 'save' | 'saveOverConflict' | 'useSaved' | 'open';

/** How the recipe in use stands to its file. */
export interface RecipeStanding {
  fileName: string;
  /** In a `conflict`, both have changed since they last agreed. */
  state: 'none' | 'saved' | 'changed' | 'conflict';
  /** Why the file, or what the workspace had kept, can't be used. */
  fileProblem?: string;
  storeProblem?: string;
}

export interface Standing extends RecipeStanding {
  /** To the table, in the text editor. */
  hasUnsavedEdits: boolean;
}

export type PageCommand = 'saveRecipe' | 'undo' | 'redo';

export type HostEvent =
  | { type: 'progress'; progress: Progress }
  | { type: 'show'; place: Place }
  | { type: 'fileChanged' }
  | { type: 'adopted'; recipe: Recipe }
  | { type: 'standing'; standing: Standing }
  | { type: 'command'; command: PageCommand };
