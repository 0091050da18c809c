import { t } from '@vscode/l10n';
import type { Notice } from '../../core/notice';
import { sampleIndices, seededRandom } from '../../core/random';
import { formatCount } from '../../core/wording';
import type { Components } from '../../project/pca';
import type { Plane } from './plane';
import type { MapAxis, MapResult } from './results';

const MOST_POINTS = 20_000;
const MOST_ADDED_OUTLIERS = 1000;
const LOADINGS_SHOWN = 5;

export function describeMap(
  { components, positions }: Plane,
  tableRows: Int32Array,
  labels: Int32Array,
  flaggedRows: Int32Array,
): MapResult {
  const random = seededRandom(0);
  const added = sampleIndices(random, flaggedRows.length, MOST_ADDED_OUTLIERS).map((i) => flaggedRows[i]);
  const shown = Int32Array.from(
    new Set([...sampleIndices(random, labels.length, MOST_POINTS), ...added]),
  ).sort();
  const flagged = new Set(flaggedRows);
  const notices: Notice[] = [];
  if (shown.length < labels.length) {
    const message = t(
      'The map shows a sample of {0} of the {1} rows.',
      formatCount(shown.length),
      formatCount(labels.length),
    );
    notices.push({ code: 'map-sample', message });
  }
  if (components.fittedRows < labels.length) {
    const message = t(
      "The map's axes were found on a sample of {0} rows.",
      formatCount(components.fittedRows),
    );
    notices.push({ code: 'axes-sample', message });
  }
  return {
    axes: [describeAxis(components, 0), describeAxis(components, 1)],
    rows: shown.map((row) => tableRows[row]),
    x: Float32Array.from(shown, (row) => positions.values[2 * row]),
    y: Float32Array.from(shown, (row) => positions.values[2 * row + 1]),
    clusters: shown.map((row) => labels[row] + 1),
    flagged: Uint8Array.from(shown, (row) => Number(flagged.has(row))),
    notices,
  };
}

/** A category's indicators count together, and have no sign. */
function describeAxis({ names, directions, varianceShares }: Components, axis: number): MapAxis {
  const byColumn = new Map<string, number>();
  directions.at(axis)?.forEach((loading, i) => {
    const earlier = byColumn.get(names[i]);
    byColumn.set(names[i], earlier === undefined ? loading : Math.hypot(earlier, loading));
  });
  const loadings = [...byColumn].map(([column, loading]) => ({ column, loading }));
  loadings.sort((a, b) => Math.abs(b.loading) - Math.abs(a.loading));
  return { varianceShare: varianceShares.at(axis) ?? 0, loadings: loadings.slice(0, LOADINGS_SHOWN) };
}
