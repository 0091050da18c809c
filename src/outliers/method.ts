import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import type { MethodDescription } from '../core/method';
import type { Notice } from '../core/notice';
import type { ParameterSet, ParameterValues, Settings } from '../core/parameters';
import { copyOf, type Footprint, type Sized, treeOf } from '../space/footprint';
import type { Features } from '../space/features';
import { findNeighbors, type Neighbors } from '../space/neighbors/neighbors';
import type { Space } from '../space/space';

export interface OutlierInput {
  /** Three rows or more. */
  space: Space;
  /** The user's own columns, for the same rows. */
  features: Features;
  /** False if the distance and the scaling were left to Auto, so that a method may use its own. */
  isDistanceChosen: boolean;
  seed: number;
  /** Keeps costly work on this space for other methods. `key` holds everything else that it depends on. */
  cached: <Value>(key: unknown[], work: () => Value) => Value;
}

export interface OutlierScores {
  /** One for each row of the space. Higher is odder. */
  scores: Float64Array;
  /** The values that were chosen from the data. */
  chosen?: ParameterValues;
  notices?: Notice[];
}

/** What a method itself worked out for each column of one row. These are not reasons. */
export interface Inspection {
  columns: string[];
  figures: { title: string; summary: string; values: number[] }[];
}

export interface OutlierMethod<Set extends ParameterSet = ParameterSet> extends MethodDescription<Set> {
  /** No row is flagged at or below this score, however far it stands out. */
  leastOdd?: number;
  /** For scores whose own tail is no guide. By default, `tailThreshold`. */
  threshold?(scores: Float64Array): number;
  /** What it will hold at its peak. It is asked before `run`, and must be quick. */
  footprint(input: Sized<OutlierInput>, settings: Settings<Set>): Footprint;
  run(input: OutlierInput, settings: Settings<Set>, compute: Compute): OutlierScores;
  inspect?(
    input: OutlierInput,
    settings: Settings<Set>,
    row: number,
    compute: Compute,
  ): Inspection | undefined;
}

export function defineOutlierMethod<const Set extends ParameterSet>(
  method: OutlierMethod<Set>,
): OutlierMethod<Set> {
  return method;
}

export const neighborsParameter = {
  type: 'integer',
  title: t('Neighbours'),
  summary: t('How many nearest rows a row is compared with.'),
  min: 1,
  max: 1000,
} as const;

/** One search serves every method that asks for as many neighbours. A small table gives all the other rows. */
export function neighborsOf({ space, cached }: OutlierInput, wanted: number, compute: Compute): Neighbors {
  const count = Math.min(wanted, space.rowCount - 1);
  return cached(['neighbors', count], () => findNeighbors(space, count, compute));
}

/** What `neighborsOf` holds. Where there are copies, the different rows get lists of their own first. */
export function neighborsFootprint({ space, distinct }: Sized<OutlierInput>, wanted: number): Footprint {
  const { rowCount, points } = space;
  const listBytes = (among: number): number => 12 * Math.min(wanted, among - 1);
  const search = [{ count: rowCount, shared: 12 + listBytes(rowCount), plain: 8 }, treeOf(space, distinct)];
  return distinct < rowCount
    ? [...search, copyOf(points, distinct), { count: distinct, shared: listBytes(distinct) }]
    : search;
}
