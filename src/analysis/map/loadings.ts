import { t } from '@vscode/l10n';
import { argMax, largest } from '../../core/arrays';
import { shortened } from '../../core/wording';
import type { Components } from '../../project/pca';
import { valueAt } from '../../table/cells';
import type { Measured } from '../stages';
import type { Loading, MapAxis } from './results';

const COLUMNS_IN_TITLE = 2;
const MOST_ARROWS = 8;

/** Titled by its share of the variance and its main columns. A category's indicators count together, unsigned. */
export function componentAxis({ names, directions, varianceShares }: Components, axis: number): MapAxis {
  const byColumn = new Map<string, { weight: number; sign: string }>();
  directions.at(axis)?.forEach((loading, i) => {
    const earlier = byColumn.get(names[i]);
    const sign = earlier ? '' : loading < 0 ? '−' : '+';
    byColumn.set(names[i], { weight: Math.hypot(earlier?.weight ?? 0, loading), sign });
  });
  if (byColumn.size === 0) return { title: t('PC{0}: no variance is left', axis + 1) };
  const columns = [...byColumn]
    .sort(([, a], [, b]) => b.weight - a.weight)
    .slice(0, COLUMNS_IN_TITLE)
    .map(([name, { sign }]) => sign + shortened(name));
  const percent = (100 * varianceShares[axis]).toFixed();
  return { title: t('PC{0} ({1}%): {2}', axis + 1, percent, columns.join(t(', '))) };
}

/** The arrows of a biplot: each direction's entries, times the spread along it. */
export function longestLoadings(components: Components, measured: Measured): Loading[] {
  const { names, directions, varianceShares } = components;
  const [xs, ys] = [0, 1].map((axis) =>
    names.map((_, i) => (directions.at(axis)?.[i] ?? 0) * Math.sqrt(varianceShares.at(axis) ?? 0)),
  );
  const lengths = xs.map((x, i) => Math.hypot(x, ys[i]) || NaN);
  return largest(lengths, MOST_ARROWS).map((i) => ({
    title: coordinateTitle(names, i, measured),
    x: xs[i],
    y: ys[i],
  }));
}

/** A category's coordinate is named after the level that lies furthest along it. */
function coordinateTitle(names: string[], coordinate: number, { space, prepared }: Measured): string {
  const name = names[coordinate];
  const column = prepared.columns.find((candidate) => candidate.name === name);
  if (!column || !('codes' in column) || column.type === 'ordinal') return name;
  const { values, stride, numberNames, numberWidth, categories } = space.coordinates;
  const isNumber = coordinate < numberNames.length;
  const slot = isNumber
    ? coordinate
    : numberWidth + categories.findIndex((category) => category.name === name);
  const code = coordinate - names.indexOf(name, numberNames.length);
  const along = new Float64Array(space.rowCount).map((_, row) =>
    isNumber ? values[row * stride + slot] : Number(values[row * stride + slot] === code),
  );
  return `${name} = ${valueAt(column, prepared.rows[argMax(along)]) ?? t('missing')}`;
}
