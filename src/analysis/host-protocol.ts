// What the panel and the extension host say to each other, without the threads.
import type { SaveRequests } from './export/requests';
import type { Progress } from './protocol';
import type { Recipe } from './recipe';

/** Answered by the extension host. */
export interface HostRequests extends SaveRequests {
  /** The handshake: the panel's first request. No event reaches it earlier. */
  ready(params: object): Opening;
  keep(params: { recipe: Recipe }): void;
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
  place?: Place;
  /** Whose data it is, for the sample. */
  credit?: string;
}

export type HostEvent =
  { type: 'progress'; progress: Progress } | { type: 'show'; place: Place } | { type: 'fileChanged' };
