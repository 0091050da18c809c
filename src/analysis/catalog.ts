// Adding a method or a distance is one file, and one line here or in its family's list.
import { t } from '@vscode/l10n';
import { densityMethods } from '../cluster/density/methods';
import { spectral } from '../cluster/graph/spectral';
import { gridMethods } from '../cluster/grid/methods';
import { linkedMethods } from '../cluster/hierarchy/linked/methods';
import { hierarchyMethods } from '../cluster/hierarchy/methods';
import type { ClusteringMethod } from '../cluster/method';
import { incrementalMethods } from '../cluster/model/incremental/methods';
import { mixtureMethods } from '../cluster/model/methods';
import { partitionMethods } from '../cluster/partition/methods';
import { relationDistances, relationMethods } from '../cluster/relation/methods';
import { InputError } from '../core/errors';
import type { Description } from '../core/parameters';
import { learned } from '../learn/learned';
import { paperDistances, paperMethods } from '../learn/paper/methods';
import { taughtAuto } from '../learn/taught/taught-auto';
import { autoOutliers } from '../outliers/auto/auto';
import type { OutlierMethod } from '../outliers/method';
import { neighborMethods } from '../outliers/neighbors/methods';
import { statisticalMethods } from '../outliers/statistical/methods';
import type { Distance } from '../space/distance';
import { autoDistance } from '../space/distances/auto';
import { correlation, cosine } from '../space/distances/cosine';
import { gower, jaccard, matching } from '../space/distances/gower';
import { mahalanobis } from '../space/distances/mahalanobis';
import { chebyshev, euclidean, manhattan, minkowski } from '../space/distances/minkowski';
import { mutualNeighbor } from '../space/distances/mutual-neighbor';
import type { Catalog } from './results';

export const clusteringMethods: ClusteringMethod[] = [
  taughtAuto,
  ...partitionMethods,
  ...relationMethods,
  ...hierarchyMethods,
  ...linkedMethods,
  ...densityMethods,
  ...gridMethods,
  ...mixtureMethods,
  ...incrementalMethods,
  spectral,
  ...paperMethods,
];

export const outlierMethods: OutlierMethod[] = [autoOutliers, ...neighborMethods, ...statisticalMethods];

export const distances: Distance[] = [
  euclidean,
  manhattan,
  minkowski,
  chebyshev,
  cosine,
  correlation,
  mahalanobis,
  matching,
  jaccard,
  gower,
  mutualNeighbor,
  ...relationDistances,
  learned,
  ...paperDistances,
];

/** The descriptions alone, as plain data. */
export function describeCatalog(): Catalog {
  const catalog = {
    clustering: clusteringMethods,
    outliers: outlierMethods,
    distances: [autoDistance, ...distances],
  };
  return JSON.parse(JSON.stringify(catalog)) as Catalog;
}

export function lookUp<Entry extends Description>(entries: Entry[], id: string): Entry {
  const entry = entries.find((candidate) => candidate.id === id);
  if (entry) return entry;
  throw new InputError(
    'unknown-id',
    t('"{0}" is not one of: {1}.', id, entries.map((known) => known.id).join(', ')),
  );
}
