import type { Dendrogram } from '../../../cluster/hierarchy/dendrogram';
import type { Compute } from '../../../compute/compute';
import { indices } from '../../../core/arrays';
import { measureBlock, type Space } from '../../../space/space';
import { distanceMatrix } from '../../../space/stored';
import { type Flips, layFlat, type LeafOrder } from './leaf-order';
import { optimalFlips } from './optimal-flips';
import { exactRows } from './seriation';

/** Draws a given tree so that neighbours are alike: in the best way if it is small, and greedily if not. */
export function orderTree(space: Space, tree: Dendrogram, compute: Compute): LeafOrder {
  const flips = compute.scratch(() =>
    space.rowCount <= exactRows(space)
      ? optimalFlips(tree, distanceMatrix(space, compute), {}, compute)
      : greedyFlips(space, tree, compute),
  );
  return layFlat(tree, flips);
}

/** Each merge turns its two branches so that their nearest ends meet (Gruvaeus and Wainer 1972). */
export function greedyFlips(space: Space, { rowCount, left, right }: Dendrogram, compute: Compute): Flips {
  const [firsts, lasts] = [indices(2 * rowCount - 1), indices(2 * rowCount - 1)];
  const reversed = new Uint8Array(2 * rowCount - 1);
  const [endsOfA, endsOfB, gaps] = [compute.ints(2), compute.ints(2), compute.floats(4)];
  for (let merge = 0; merge < rowCount - 1; merge++) {
    if (merge % 256 === 0) compute.progress(merge / rowCount);
    const a = left[merge];
    const b = right[merge];
    endsOfA[0] = lasts[a];
    endsOfA[1] = firsts[a];
    endsOfB[0] = firsts[b];
    endsOfB[1] = lasts[b];
    measureBlock(space, endsOfA, endsOfB, gaps, compute);
    const nearest = compute.kernels.cheapestPlace(gaps, 4);
    reversed[a] = nearest >> 1;
    reversed[b] = nearest & 1;
    firsts[rowCount + merge] = endsOfA[1 - reversed[a]];
    lasts[rowCount + merge] = endsOfB[1 - reversed[b]];
  }
  // Turning a branch turns all that is under it.
  for (let merge = rowCount - 2; merge >= 0; merge--) {
    reversed[left[merge]] ^= reversed[rowCount + merge];
    reversed[right[merge]] ^= reversed[rowCount + merge];
  }
  return reversed.slice(rowCount);
}
