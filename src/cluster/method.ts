import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import { InputError } from '../core/errors';
import type { MethodDescription } from '../core/method';
import type { Notice } from '../core/notice';
import type { ParameterSet, ParameterValues, Settings } from '../core/parameters';
import { formatCount } from '../core/wording';
import { distinctPoints } from '../space/duplicates';
import type { Space } from '../space/space';

export interface ClusteringInput {
  space: Space;
  seed: number;
}

export interface Clustering {
  /** A cluster's number from 0 for each row of the space, in any order; -1 is noise. */
  labels: Int32Array;
  /** The values that were chosen from the data. */
  chosen?: ParameterValues;
  notices?: Notice[];
}

export interface ClusteringMethod<Set extends ParameterSet = ParameterSet> extends MethodDescription<Set> {
  run(input: ClusteringInput, settings: Settings<Set>, compute: Compute): Clustering;
}

export function defineClustering<const Set extends ParameterSet>(
  method: ClusteringMethod<Set>,
): ClusteringMethod<Set> {
  return method;
}

export const clusterCountParameter = {
  type: 'integer',
  title: t('Clusters'),
  summary: t('How many clusters to make. By default, the number with the best silhouette.'),
  min: 1,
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
