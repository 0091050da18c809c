// Whether a cluster is still the one that was named. No name is better than a wrong one.

/** Where a name's remembered rows are now: a cluster from 1, 0 for noise, or undefined if the row is gone. */
export interface Sighting {
  /** The rows in the cluster, and in all, when it was named. */
  size: number;
  total: number;
  rows: (number | undefined)[];
  others: (number | undefined)[];
}

/** The share of the named rows that a cluster must hold, and the share of it that they must make up. */
const LEAST_FIT = 0.75;
const LEAST_FOUND = 0.25;

/** Each name's cluster, or null. Of two names for one cluster the better fit wins, and then the later. */
export function placeNames(sightings: Sighting[], sizes: number[], rowCount: number): (number | null)[] {
  const winners = new Map<number, { name: number; fit: number }>();
  sightings.forEach((sighting, name) => {
    for (const cluster of new Set(sighting.rows)) {
      if (!cluster) continue;
      const fit = fitOf(sighting, cluster, sizes[cluster - 1], rowCount);
      if (fit >= (winners.get(cluster)?.fit ?? LEAST_FIT)) winners.set(cluster, { name, fit });
    }
  });
  const places = new Array<number | null>(sightings.length).fill(null);
  for (const [cluster, { name }] of winners) places[name] = cluster;
  return places;
}

function fitOf(
  { size, total, rows, others }: Sighting,
  cluster: number,
  sizeNow: number,
  totalNow: number,
): number {
  if (shareFound(rows) < LEAST_FOUND) return 0;
  const [held, intruders] = [rows, others].map((some) => some.filter((each) => each === cluster).length);
  const recall = held / rows.length / shareFound(rows);

  // One sampled outsider can stand for more rows than a small cluster has, so the first is let off.
  const inside = (size * held) / rows.length;
  const outside = intruders > 1 ? ((total - size) * (intruders - 1)) / others.length : 0;
  // The sample can miss a merger of small clusters. It shows as growth that added rows don't explain.
  const surviving = size * shareFound(rows) + (total - size) * shareFound(others);
  const sizeWithoutAdded = Math.max(1, sizeNow - Math.max(0, totalNow - surviving));
  return Math.min(recall, inside / (inside + outside), (size * recall) / sizeWithoutAdded);
}

function shareFound(rows: Sighting['rows']): number {
  return rows.filter((cluster) => cluster !== undefined).length / Math.max(1, rows.length);
}
