import type { Compute } from '../../compute/compute';
import type { Floats, Ints } from '../../compute/kernels';
import { measureFrom, type Space } from '../../space/space';

/** The kernels read lines eight costs at a time. */
export const LINE_PADDING = 8;

/**
 * What it costs to merge clusters, which sit side by side in places 0 up to `count`. A lone point gets its line of
 * costs only when it is first asked for, so few lines exist at once. The space's points are moved about.
 */
export class CostLines {
  count: number;
  private readonly stored = new Map<number, { line: Floats; entry: number }>();
  /** The stored lines again, for the kernels: the address of each entry, and the place that owns it. */
  private readonly addresses: Ints;
  private readonly owners: Ints;
  private readonly spare: Floats[] = [];
  private readonly unions = new Set<Floats>();

  constructor(
    private readonly space: Space,
    private readonly compute: Compute,
  ) {
    this.count = space.rowCount;
    this.addresses = compute.ints(this.count);
    this.owners = compute.ints(this.count);
  }

  lineAt(place: number): Floats {
    const { space, compute, count, stored } = this;
    const known = stored.get(place);
    if (known) return known.line;
    const line = this.spare.pop() ?? compute.floats(count + LINE_PADDING);
    measureFrom(space, place, { start: 0, end: count }, line, compute)[place] = Infinity;
    compute.kernels.readColumn(this.addresses, this.owners, stored.size, place, line);
    this.add(place, line);
    return line;
  }

  /** Frees a lone point's line, which can be measured again. A union's can't, and stays. */
  forget(place: number): void {
    const line = this.stored.get(place)?.line;
    if (!line || this.unions.has(line)) return;
    this.remove(place);
    this.spare.push(line);
  }

  /**
   * Leaves the union at `kept`, the lower place, and moves the last cluster to `freed`, whose cluster had `share` of
   * the union's rows.
   */
  merge(kept: number, freed: number, share: number, isComplete: boolean): void {
    const { kernels } = this.compute;
    const { values, stride } = this.space.points;
    const [line, other] = [this.lineAt(kept), this.lineAt(freed)];
    kernels.uniteLines(line, other, share, isComplete, this.count);
    line[kept] = Infinity;
    this.remove(freed);
    this.unions.add(line).delete(other);
    this.spare.push(other);

    const last = --this.count;
    kernels.writeColumn(this.addresses, this.owners, this.stored.size, kept, line, freed, last);
    const moved = this.remove(last);
    if (moved) this.add(freed, moved);
    values.copyWithin(freed * stride, last * stride, (last + 1) * stride);
  }

  private add(place: number, line: Floats): void {
    const entry = this.stored.size;
    this.stored.set(place, { line, entry });
    this.addresses[entry] = line.byteOffset;
    this.owners[entry] = place;
  }

  private remove(place: number): Floats | undefined {
    const { stored, addresses, owners } = this;
    const removed = stored.get(place);
    const filler = stored.get(owners[stored.size - 1]);
    if (!removed || !filler) return undefined;
    addresses[removed.entry] = addresses[filler.entry];
    owners[removed.entry] = owners[filler.entry];
    filler.entry = removed.entry;
    stored.delete(place);
    return removed.line;
  }
}
