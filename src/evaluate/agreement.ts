import { sum } from '../core/statistics';

/** How well a clustering matches known classes. 1 is a perfect match for each. */
export interface Agreement {
  /** Adjusted Rand index (Hubert and Arabie 1985): 0 is chance. */
  ari: number;
  /** Mutual information over the mean of the two entropies. */
  nmi: number;
  /** The share of rows in their cluster's commonest class. */
  purity: number;
  /** Of the pairs of rows put together, the share that belong together. */
  precision: number;
  /** Of the pairs that belong together, the share put together. */
  recall: number;
  f1: number;
}

/** Both lists hold whole numbers from 0. A row that is negative in either is left out. */
export function agreement(clusters: ArrayLike<number>, classes: ArrayLike<number>): Agreement {
  const { cells, clusterSizes, classSizes, majorities } = crossTabulate(clusters, classes);
  const rowCount = sum(clusterSizes);
  const [inBoth, inClusters, inClasses] = [cells, clusterSizes, classSizes].map((counts) =>
    sum(counts.map(pairsAmong)),
  );
  const byChance = (inClusters * inClasses) / pairsAmong(rowCount) || 0;
  const entropies = entropy(clusterSizes, rowCount) + entropy(classSizes, rowCount);
  return {
    ari: ratio(inBoth - byChance, (inClusters + inClasses) / 2 - byChance),
    nmi: ratio(2 * Math.max(0, entropies - entropy(cells, rowCount)), entropies),
    purity: ratio(sum(majorities), rowCount),
    precision: ratio(inBoth, inClusters),
    recall: ratio(inBoth, inClasses),
    f1: ratio(2 * inBoth, inClusters + inClasses),
  };
}

type CrossTable = Record<'cells' | 'clusterSizes' | 'classSizes' | 'majorities', number[]>;

function crossTabulate(clusters: ArrayLike<number>, classes: ArrayLike<number>): CrossTable {
  const byCluster: Map<number, number>[] = [];
  for (let row = 0; row < clusters.length; row++) {
    if (clusters[row] < 0 || classes[row] < 0) continue;
    const counts = (byCluster[clusters[row]] ??= new Map());
    counts.set(classes[row], (counts.get(classes[row]) ?? 0) + 1);
  }
  const byClass = new Map<number, number>();
  const lines = byCluster.flatMap((counts) => {
    for (const [known, count] of counts) byClass.set(known, (byClass.get(known) ?? 0) + count);
    return [[...counts.values()]];
  });
  return {
    cells: lines.flat(),
    clusterSizes: lines.map(sum),
    classSizes: [...byClass.values()],
    majorities: lines.map((line) => line.reduce((most, count) => Math.max(most, count))),
  };
}

function pairsAmong(count: number): number {
  return (count * (count - 1)) / 2;
}

function entropy(counts: number[], total: number): number {
  return -sum(counts.map((count) => (count / total) * Math.log(count / total)));
}

/** Where there is nothing to get wrong, the match is perfect. */
function ratio(part: number, whole: number): number {
  return whole === 0 ? 1 : part / whole;
}
