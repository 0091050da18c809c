import type { Compute } from '../../compute/compute';
import { indices } from '../../core/arrays';
import type { Space } from '../../space/space';
import { CostLines } from './cost-lines';
import { type Edges, edgesOf, type Link } from './dendrogram';

/** Where gaps keep shrinking a chain runs through every row, so only its end keeps its lines. */
const LINKS_KEPT = 16;

/**
 * Complete and average linkage by a nearest-neighbour chain (Murtagh 1983): step from each cluster to its nearest
 * until two are each other's, and merge those. Each point stands for `sizes` rows. Points and sizes are used up.
 */
export function linkByChain(space: Space, sizes: Float64Array, isComplete: boolean, compute: Compute): Edges {
  const { rowCount } = space;
  const lines = new CostLines(space, compute);
  const rowAt = indices(rowCount);
  const heightAt = new Float64Array(rowCount);
  const merges: Link[] = [];
  const chain = [0];
  while (lines.count > 1) {
    compute.checkpoint();
    const [tip, previous] = [chain[chain.length - 1], chain.at(-2)];
    const line = lines.lineAt(tip);
    const nearest = compute.kernels.cheapestPlace(line, lines.count);
    if (previous === undefined || line[nearest] < line[previous]) {
      if (chain.length > LINKS_KEPT) lines.forget(chain[chain.length - 1 - LINKS_KEPT]);
      chain.push(nearest);
      continue;
    }

    const [kept, freed, last] = [Math.min(tip, previous), Math.max(tip, previous), lines.count - 1];
    // Rounding must not put a merge below the ones that it is made of.
    heightAt[kept] = Math.max(line[previous], heightAt[kept], heightAt[freed]);
    merges.push({ from: rowAt[kept], to: rowAt[freed], height: heightAt[kept] });
    sizes[kept] += sizes[freed];
    lines.merge(kept, freed, sizes[freed] / sizes[kept], isComplete);
    for (const byPlace of [rowAt, heightAt, sizes]) byPlace[freed] = byPlace[last];
    chain.length -= 2;
    if (chain.includes(last)) chain[chain.indexOf(last)] = freed;
    if (chain.length === 0) chain.push(kept);
    if (last % 64 === 0) compute.progress(1 - (last / rowCount) ** 2);
  }
  return edgesOf(merges.sort((a, b) => a.height - b.height));
}
