import type { Compute } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { roundUpToEven } from '../../core/arrays';
import { measureFrom, type Space } from '../../space/space';
import type { Clusters, Linker } from './agglomerate';

/**
 * Complete and average linkage. Only merged clusters store a line of costs to all others; a lone point is measured
 * when its turn comes. That takes 3n² bytes at worst. The space's points are moved about.
 */
export function lineLinker(space: Space, clusters: Clusters, isComplete: boolean, compute: Compute): Linker {
  const { kernels } = compute;
  const { values, stride } = space.points;
  const { nodes, sizes } = clusters;
  const lines = new StoredLines(space.rowCount, compute);
  const spare: Floats[] = [];

  const measuredLine = (place: number): Floats => {
    const line = spare.pop() ?? compute.floats(roundUpToEven(clusters.count));
    return measureFrom(space, place, { start: 0, end: clusters.count }, line, compute);
  };
  const wholeLine = (place: number): Floats => {
    const stored = lines.at(place);
    if (stored) return stored;
    const line = measuredLine(place);
    kernels.readColumn(lines.addresses, lines.owners, lines.count, place, line);
    return line;
  };

  return {
    isSquared: false,
    growsWithSize: false,
    shortlist(place, { partners, costs }) {
      // Only lone points are older than a lone point, so measuring is enough.
      const line = lines.at(place) ?? measuredLine(place);
      kernels.shortlistFromLine(line, nodes, clusters.count, place, partners, costs, costs.length);
      if (!lines.at(place)) spare.push(line);
    },
    merge(kept, freed) {
      const last = clusters.count - 1;
      const [line, other] = [wholeLine(kept), wholeLine(freed)];
      kernels.uniteLines(
        line,
        other,
        sizes[freed] / (sizes[kept] + sizes[freed]),
        isComplete,
        clusters.count,
      );
      spare.push(other);
      lines.remove(kept);
      lines.remove(freed);
      kernels.writeColumn(lines.addresses, lines.owners, lines.count, kept, line, freed, last);
      line[freed] = line[last];
      lines.add(kept, line);
      const moved = lines.remove(last);
      if (moved) lines.add(freed, moved);
      values.copyWithin(freed * stride, last * stride, (last + 1) * stride);
    },
  };
}

/** The lines of some places, also listed for the kernels: `count` addresses, and the place that owns each. */
class StoredLines {
  readonly addresses;
  readonly owners;
  count = 0;
  private readonly byPlace = new Map<number, { line: Floats; entry: number }>();

  constructor(placeCount: number, compute: Compute) {
    this.addresses = compute.ints(placeCount);
    this.owners = compute.ints(placeCount);
  }

  at(place: number): Floats | undefined {
    return this.byPlace.get(place)?.line;
  }

  add(place: number, line: Floats): void {
    this.byPlace.set(place, { line, entry: this.count });
    this.addresses[this.count] = line.byteOffset;
    this.owners[this.count++] = place;
  }

  remove(place: number): Floats | undefined {
    const removed = this.byPlace.get(place);
    if (!removed) return undefined;
    const filler = this.byPlace.get(this.owners[--this.count]);
    if (filler) filler.entry = removed.entry;
    this.addresses[removed.entry] = this.addresses[this.count];
    this.owners[removed.entry] = this.owners[this.count];
    this.byPlace.delete(place);
    return removed.line;
  }
}
