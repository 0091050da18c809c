import type { Compute } from '../../compute/compute';
import { measureFrom, type Space, subspace } from '../../space/space';
import { type Dendrogram, dendrogramFromEdges, edgesOf, type Link } from './dendrogram';
import { type Part, Splinters } from './splinters';

/** The rows at places `start` up to `end` were parted at `middle`. */
interface Split {
  start: number;
  middle: number;
  end: number;
}

/**
 * DIANA's whole tree. A split's height is the diameter of the cluster that it parts. Splits of equal height are
 * made from left to right, as in R, so that cuts by k agree with it too.
 */
export function divideRows(space: Space, compute: Compute): Dendrogram {
  return compute.scratch(() => {
    const splinters = new Splinters(space, compute);
    const splits = compute.phase(0, 0.75, () => splitAll(splinters, compute));
    const { order } = splinters;
    const heights = compute.phase(0.75, 1, () => diameters(subspace(space, order, compute), splits, compute));
    const links = Array.from(heights, (height, place): Link => ({
      from: order[place],
      to: order[place + 1],
      height,
    }));
    return dendrogramFromEdges(edgesOf(links.reverse().sort((a, b) => a.height - b.height)));
  });
}

/** Splits until each part holds only copies of one row. A split comes before those of its parts. */
function splitAll(splinters: Splinters, compute: Compute): Split[] {
  const rowCount = splinters.order.length;
  const splits: Split[] = [];
  const waiting: Part[] = [{ start: 0, end: rowCount, measuredSum: Infinity }];
  let pairsParted = 0;
  for (let part; (part = waiting.pop());) {
    compute.progress((2 * pairsParted) / rowCount ** 2);
    const halves = splinters.split(part);
    if (!halves) continue;
    const { start, end } = part;
    const middle = halves[0].end;
    splits.push({ start, middle, end });
    waiting.push(...halves.filter((half) => half.end - half.start > 1));
    pairsParted += (middle - start) * (end - middle);
  }
  return splits;
}

/**
 * The height of the split after each place. A cluster's widest pair is in one of its parts or spans them, so working
 * upwards measures each pair once.
 */
function diameters(ordered: Space, splits: Split[], compute: Compute): Float64Array {
  const heights = new Float64Array(ordered.rowCount - 1);
  const widestFrom = new Float64Array(ordered.rowCount);
  const line = compute.floats(ordered.rowCount);
  splits.toReversed().forEach(({ start, middle, end }, done) => {
    compute.progress(done / splits.length);
    let widest = Math.max(widestFrom[start], widestFrom[middle]);
    for (let place = start; place < middle; place++) {
      compute.checkpoint();
      measureFrom(ordered, place, { start: middle, end }, line, compute);
      for (let i = 0; i < end - middle; i++) if (line[i] > widest) widest = line[i];
    }
    heights[middle - 1] = widestFrom[start] = widest;
  });
  return heights;
}
