import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { argMax, indices } from '../../core/arrays';
import { pointAt, type Points, selectPoints } from '../../space/points';
import type { Space } from '../../space/space';
import { LINE_PADDING } from './cost-lines';

export interface Scattering {
  /** The most points that stand for a cluster. */
  representatives: number;
  /** The share of the way to the mean that they are moved. */
  shrink: number;
}

/** One of CURE's clusters. It is known by its `id`, one of its points. */
export interface ScatteredCluster {
  id: number;
  /** In rows. */
  size: number;
  /** Points that are spread out over it. */
  scattered: number[];
}

/** Clusters of a space's points, all numbers. Each stands as its scattered points, shrunk towards its mean. */
export class Representatives {
  /** By id. */
  readonly clusters = new Map<number, ScatteredCluster>();
  private readonly means: Points;
  private readonly shrunk: Points;
  /** The scattered points of all the clusters, in the first `liveCount` places, and each one's place and cluster. */
  private readonly live: Ints;
  private liveCount: number;
  private readonly placeOf: Int32Array;
  private readonly ownerOf: Int32Array;
  private readonly candidates: Ints;
  private readonly line: Floats;

  constructor(
    private readonly space: Space,
    sizes: Int32Array,
    private readonly scattering: Scattering,
    private readonly compute: Compute,
  ) {
    const all = indices(space.rowCount);
    sizes.forEach((size, id) => this.clusters.set(id, { id, size, scattered: [id] }));
    this.means = selectPoints(space.points, all, compute);
    this.shrunk = selectPoints(space.points, all, compute);
    this.live = compute.ints(all);
    this.liveCount = all.length;
    this.placeOf = all.slice();
    this.ownerOf = all.slice();
    this.candidates = compute.ints(all.length);
    this.line = compute.floats(all.length + LINE_PADDING);
  }

  /** The id of the cluster with the nearest representative to any of this one's, and how near it is. */
  nearest({ scattered }: ScatteredCluster): { id: number; distance: number } {
    let [id, least] = [-1, Infinity];
    for (const point of scattered) {
      const line = this.measureLive(point);
      for (const own of scattered) line[this.placeOf[own]] = Infinity;
      const place = this.compute.kernels.cheapestPlace(line, this.liveCount);
      if (line[place] < least) [id, least] = [this.ownerOf[this.live[place]], line[place]];
    }
    return { id, distance: Math.sqrt(least) };
  }

  /** How many of some scattered points are nearer to this one than all the rest are. */
  countNearer(point: number, some: number[]): number {
    const line = this.measureLive(point);
    const gaps = some.map((other) => line[this.placeOf[other]]);
    for (const other of some) line[this.placeOf[other]] = Infinity;
    const toRest = line[this.compute.kernels.cheapestPlace(line, this.liveCount)];
    return gaps.filter((gap) => gap < toRest).length;
  }

  /** The union is a new object, with the id of `a`. Its scattered points are chosen from those of both. */
  merge(a: ScatteredCluster, b: ScatteredCluster): ScatteredCluster {
    const { space, means, shrunk, compute } = this;
    const [mean, size] = [pointAt(means, a.id), a.size + b.size];
    compute.kernels.moveTowards(mean, pointAt(means, b.id), b.size / size, mean.length);
    const union = { id: a.id, size, scattered: this.scatter([...a.scattered, ...b.scattered], mean) };
    this.remove(a);
    this.remove(b);
    this.clusters.set(union.id, union);
    for (const point of union.scattered) {
      const representative = pointAt(shrunk, point);
      representative.set(pointAt(space.points, point));
      compute.kernels.moveTowards(representative, mean, this.scattering.shrink, mean.length);
      this.ownerOf[point] = union.id;
      this.placeOf[point] = this.liveCount;
      this.live[this.liveCount++] = point;
    }
    return union;
  }

  remove({ id, scattered }: ScatteredCluster): void {
    const { live, placeOf } = this;
    this.clusters.delete(id);
    for (const point of scattered) {
      const last = live[--this.liveCount];
      live[placeOf[point]] = last;
      placeOf[last] = placeOf[point];
    }
  }

  /** The squared distance from a point's representative to that at each place. */
  private measureLive(point: number): Floats {
    const { space, shrunk, live, liveCount, line, compute } = this;
    compute.checkpoint();
    compute.kernels.reducedDistances(
      space.ruler,
      pointAt(shrunk, point),
      shrunk.values,
      live,
      liveCount,
      line,
    );
    return line;
  }

  /** The point farthest from the mean, and then each time the one farthest from those already chosen. */
  private scatter(points: number[], mean: Floats): number[] {
    const { space, candidates, line, scattering, compute } = this;
    if (points.length <= scattering.representatives) return points;
    candidates.set(points);
    const measure = (from: Floats): Floats => {
      compute.kernels.reducedDistances(
        space.ruler,
        from,
        space.points.values,
        candidates,
        points.length,
        line,
      );
      return line.subarray(0, points.length);
    };
    const chosen: number[] = [];
    const gaps = new Float64Array(points.length).fill(Infinity);
    for (let next = argMax(measure(mean)); chosen.length < scattering.representatives; next = argMax(gaps)) {
      chosen.push(points[next]);
      measure(pointAt(space.points, points[next])).forEach((gap, i) => (gaps[i] = Math.min(gaps[i], gap)));
      gaps[next] = -1;
    }
    return chosen;
  }
}
