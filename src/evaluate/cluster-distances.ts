// Each row's mean distance to its own cluster and to the nearest other, in a space that is sorted by cluster.
import type { Compute } from '../compute/compute';
import type { Floats, Ints } from '../compute/kernels';
import { RulerField } from '../compute/kernels/layout';
import { defineTask } from '../compute/task';
import { slotValues } from '../space/slots';
import { measureBlock, rowsPerBlock, type Space } from '../space/space';

interface Run {
  start: number;
  end: number;
}

export interface MeanDistances {
  /** NaN for a row that is alone in its cluster. */
  within: Floats;
  nearestOther: Floats;
}

/** Some rows of one cluster, few enough to stay in the cache while other rows are measured against them. */
interface Piece extends Run {
  cluster: Run;
}

const MOST_PIECE_ROWS = 128;
const PIECE_SLOTS = 100_000;
const TILE_ROWS = 32;
/** The pieces that are measured together keep at most this many sums. */
const WAVE_SUMS = 500_000;
const FEWEST_IN_A_WAVE = 16;
const STORED_LINES = 256;

/** Measures each pair once: a piece meets only the rows from its own on, and keeps sums for them too. */
export function measuredMeans(space: Space, clusters: Run[], compute: Compute): MeanDistances {
  const { rowCount, points } = space;
  const pieces = cutUp(clusters, Math.min(MOST_PIECE_ROWS, 4 * Math.ceil(PIECE_SLOTS / points.stride / 4)));
  const waveSize = Math.min(pieces.length, Math.max(FEWEST_IN_A_WAVE, Math.floor(WAVE_SUMS / rowCount)));
  const means = startMeans(rowCount, compute);
  const [closing, lines] = [compute.ints(rowCount), compute.floats(waveSize * rowCount)];
  for (const { start, end } of clusters) closing[end - 1] = end - start;
  const blockSize = Math.ceil((rowsPerBlock(space, rowCount) * pieces.length) / rowCount);
  const shareBefore = (piece: number): number =>
    1 - (1 - (pieces.at(piece)?.start ?? rowCount) / rowCount) ** 2;

  const toCluster = new Float64Array(rowCount);
  for (let first = 0; first < pieces.length; first += waveSize) {
    const wave = pieces.slice(first, first + waveSize);
    compute.phase(shareBefore(first), shareBefore(first + waveSize), () =>
      compute.parallel(measurePieces, { space, wave, closing, lines, ...means }, wave.length, blockSize),
    );
    wave.forEach(({ end, cluster }, i) => {
      for (let row = end; row < rowCount; row++) toCluster[row] += lines[i * rowCount + row];
      if (end < cluster.end) return;
      takeCluster(means, cluster, toCluster, cluster.start);
      toCluster.fill(0);
    });
  }
  return means;
}

/** A stored distance needs no measuring: a cluster's lines of the matrix add up to every row's sum. */
export function storedMeans(
  { rowCount, points, ruler }: Space,
  clusters: Run[],
  compute: Compute,
): MeanDistances {
  const means = startMeans(rowCount, compute);
  const lines = compute.ints(slotValues(points, 0));
  const [sums, toCluster] = [compute.floats(ruler[RulerField.MatrixSize]), new Float64Array(rowCount)];
  for (const { start, end, cluster } of cutUp(clusters, STORED_LINES)) {
    compute.progress(start / rowCount);
    compute.kernels.addStoredLines(ruler, lines.subarray(start), end - start, sums);
    if (end < cluster.end) continue;
    for (let row = 0; row < rowCount; row++) toCluster[row] = sums[lines[row]];
    takeCluster(means, cluster, toCluster, 0);
    sums.fill(0);
  }
  return means;
}

function startMeans(rowCount: number, compute: Compute): MeanDistances {
  return { within: compute.floats(rowCount), nearestOther: compute.floats(rowCount).fill(Infinity) };
}

function cutUp(clusters: Run[], size: number): Piece[] {
  return clusters.flatMap((cluster) =>
    Array.from({ length: Math.ceil((cluster.end - cluster.start) / size) }, (_, i) => ({
      cluster,
      start: cluster.start + i * size,
      end: Math.min(cluster.end, cluster.start + (i + 1) * size),
    })),
  );
}

/** Takes in the sums of distances to a cluster, of the rows from `first` on. Its own rows may have a part already. */
function takeCluster(
  { within, nearestOther }: MeanDistances,
  { start, end }: Run,
  sums: Float64Array,
  first: number,
): void {
  const size = end - start;
  for (let row = first; row < sums.length; row++) {
    if (row >= start && row < end) within[row] = size > 1 ? (within[row] + sums[row]) / (size - 1) : NaN;
    else nearestOther[row] = Math.min(nearestOther[row], sums[row] / size);
  }
}

interface Wave extends MeanDistances {
  space: Space;
  wave: Piece[];
  /** At each cluster's last row, its size. */
  closing: Ints;
  /** For each piece, every later row's sum of distances to it. */
  lines: Floats;
}

const measurePieces = defineTask('silhouette.pieces', (work: Wave, block, compute) => {
  const { space, closing } = work;
  const { rowCount } = space;
  const distances = compute.floats(TILE_ROWS * MOST_PIECE_ROWS);
  const [running, neverClosing] = [compute.floats(MOST_PIECE_ROWS), compute.ints(TILE_ROWS)];
  for (let i = block.start; i < block.end; i++) {
    const piece = work.wave[i];
    const [within, nearestOther] = [
      work.within.subarray(piece.start),
      work.nearestOther.subarray(piece.start),
    ];
    for (let start = piece.start, end; start < rowCount; start = end) {
      const isOwn = start < piece.cluster.end;
      end = Math.min(start + TILE_ROWS, isOwn ? piece.cluster.end : rowCount);
      compute.checkpoint();
      compute.kernels.sumBothWays(
        measureBlock(space, { start, end }, piece, distances, compute),
        end - start,
        piece.end - piece.start,
        isOwn ? neverClosing : closing.byteOffset + 4 * start,
        work.lines.byteOffset + 8 * (i * rowCount + start),
        isOwn ? within : running,
        nearestOther,
      );
    }
  }
});
