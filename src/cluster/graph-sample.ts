import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import type { Notice } from '../core/notice';
import { type Random, sampleIndices } from '../core/random';
import { formatCount } from '../core/wording';
import { copyOf, type Footprint, treeOf } from '../space/footprint';
import { distinctPoints } from '../space/duplicates';
import type { Space } from '../space/space';

/** The rows that a neighbour graph joins. Copies of a row are one node, or they would be each other's only neighbours. */
export function sampleNodes(
  space: Space,
  most: number,
  random: Random,
  compute: Compute,
): { rows: Int32Array; notices: Notice[] } {
  const { firstRows } = distinctPoints(space.coordinates, compute);
  const rows = sampleIndices(random, firstRows.length, most).map((i) => firstRows[i]);
  if (rows.length === firstRows.length) return { rows, notices: [] };
  const message = t(
    'The graph joins a sample of {0} rows. Every other row follows the nearest of them.',
    formatCount(rows.length),
  );
  return { rows, notices: [{ code: 'graph-sample', message }] };
}

/** The nodes and their search, and then the search for every other row's nearest node. */
export function graphFootprint(space: Space, nodeCount: number): Footprint {
  const others = nodeCount < space.rowCount ? space.rowCount : 0;
  return [
    copyOf(space.points, nodeCount),
    treeOf(space, nodeCount),
    { count: others, shared: 16, plain: 12 },
  ];
}
