// What the sweep and its trials say to each other.
import type { RecipeInput } from '../../../src/analysis/recipe/recipe';
import type { SCRIPTS } from './scripts';

export const RESULT_PIPE = 3;

export type Files = Record<'table' | 'pairs' | 'recipe' | 'out', string>;
export type Work = { script: keyof typeof SCRIPTS; recipe: Partial<RecipeInput> } | { command: string[] };

export interface Job {
  work: Work;
  files: Files;
  rows: number;
  /** CPU seconds, after which a step is cut off. */
  limit: number;
}

export interface Measurement {
  /** Empty if the subject has only one. */
  step: string;
  ending: 'done' | 'refused' | 'cut off' | 'failed';
  message?: string;
  seconds: number;
  /** Seconds, over all threads. */
  cpu: number;
  /** The whole process at its peak, and how much of that the step added. */
  megabytes: number;
  addedMegabytes: number;
  /** A command has no Cancel, so none is measured. */
  gap?: { milliseconds: number; place: string };
}
