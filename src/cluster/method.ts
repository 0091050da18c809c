import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import { InputError } from '../core/errors';
import type { MethodDescription } from '../core/method';
import type { Notice } from '../core/notice';
import type { Pair } from '../core/pairs';
import type { ParameterSet, ParameterValues, Settings } from '../core/parameters';
import { formatCount } from '../core/wording';
import { type Footprint, runIfRoom, type Sized } from '../space/footprint';
import { distinctPoints } from '../space/duplicates';
import type { Features } from '../space/features';
import type { Space } from '../space/space';
import type { MethodPlot } from './plots';

export interface ClusteringInput {
  space: Space;
  /** The columns that the space was made from. */
  features: Features;
  seed: number;
  /** Given only to a method that `learns`. None contradicts another. */
  pairs?: Pair[];
  /**
   * Keeps costly work on this space between runs, so that moving a cut doesn't build the tree again. `key`
   * holds everything else that the work depends on.
   */
  cached: <Value>(key: unknown[], work: () => Value) => Value;
}

export interface Clustering {
  /** A cluster's number from 0 for each row of the space, in any order; -1 is noise. */
  labels: Int32Array;
  /** The values that were chosen from the data. */
  chosen?: ParameterValues;
  /** What the rows labelled -1 are, if not noise. */
  noiseName?: string;
  plot?: MethodPlot;
  verdict?: Verdict;
  notices?: Notice[];
}

/** Whether there are groups with thin ground between them, groups that overlap, or none. */
export type Structure = 'clear' | 'weak' | 'none';

/** What Auto chose, why, and what came close. */
export interface Verdict {
  structure: Structure;
  reason: string;
  /** Each is adopted by giving Auto its parameters. */
  runnersUp: { title: string; parameters: ParameterValues }[];
}

export interface ClusteringMethod<Set extends ParameterSet = ParameterSet> extends MethodDescription<Set> {
  /** True if it makes use of pairs. */
  learns?: boolean;
  /** Why it can't take this space, and which method can. It is asked before `run`, and must be quick. */
  objection?(space: Space, settings: Settings<Set>, compute: Compute): string | undefined;
  /** What it will hold at its peak. By default, `usualFootprint`. It is asked before `run`, and must be quick. */
  footprint?(input: Sized<ClusteringInput>, settings: Settings<Set>): Footprint;
  run(input: ClusteringInput, settings: Settings<Set>, compute: Compute): Clustering;
}

export function defineClustering<const Set extends ParameterSet>(
  method: ClusteringMethod<Set>,
): ClusteringMethod<Set> {
  return method;
}

export function runClustering(
  method: ClusteringMethod,
  input: ClusteringInput,
  settings: Settings<ParameterSet>,
  compute: Compute,
): Clustering {
  const objection = method.objection?.(input.space, settings, compute);
  if (objection) throw new InputError('too-large', objection);
  const { space } = input;
  const footprint = (distinct: number): Footprint =>
    method.footprint?.({ ...input, distinct }, settings) ?? usualFootprint(space);
  const lean = { title: t('CLARA'), footprint: () => usualFootprint(space) };
  return runIfRoom(space, { title: method.title, footprint }, lean, compute, () =>
    method.run(input, settings, compute),
  );
}

/** For a method that works on a sample, and then labels every row. */
export function usualFootprint({ rowCount }: Space): Footprint {
  return [{ count: rowCount, shared: 4, plain: 12 }];
}

/** The usual objection. `instead` is the title of a method for the same purpose that takes more rows. */
export function tooManyRows(
  title: string,
  rowCount: number,
  most: number,
  instead: string,
): string | undefined {
  if (rowCount <= most) return undefined;
  return t(
    'With these columns and settings, {0} takes up to {1} rows, not {2}. Use {3}.',
    title,
    formatCount(Math.floor(most)),
    formatCount(rowCount),
    instead,
  );
}

export const clusterCountParameter = {
  type: 'integer',
  title: t({ message: 'Clusters', comment: ['how many'] }),
  summary: t('How many clusters to make. By default, the number with the best silhouette.'),
  min: 1,
} as const;

export const restartsParameter = {
  type: 'integer',
  title: t('Restarts'),
  summary: t('How many starts to try. The best result is kept.'),
  min: 1,
  max: 1000,
  default: 10,
} as const;

/** As many of `k` clusters as the rows allow: copies of a row can't be parted. */
export function possibleClusterCount(
  space: Space,
  k: number,
  compute: Compute,
): { k: number; notices: Notice[] } {
  if (k > space.rowCount) {
    throw new InputError(
      'k-too-large',
      t(
        '{0} clusters need at least as many rows, and there are {1}. Choose fewer.',
        formatCount(k),
        formatCount(space.rowCount),
      ),
    );
  }
  const distinct = distinctPoints(space.coordinates, compute, k).firstRows.length;
  if (distinct === k) return { k, notices: [] };
  const message = t('Only {0} rows differ from each other, so there are {0} clusters, not {1}.', distinct, k);
  return { k: distinct, notices: [{ code: 'fewer-clusters', message }] };
}
