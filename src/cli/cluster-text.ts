// The readable form of what `kindred cluster` answers.
import { t } from '@vscode/l10n';
import { clusteringMethods, lookUp } from '../analysis/catalog';
import type { ClusterDetails, StabilityResult, SweepResult } from '../analysis/clusters/results';
import type { Naming } from '../analysis/names/naming';
import type { ClusteringResult, SpaceResult } from '../analysis/results';
import type { Verdict } from '../cluster/method';
import { formatCount } from '../core/wording';
import { formatMethod, formatRow, formatScore, formatShare, formatValue, printable, tabulate } from './text';

export function describeClustering(
  result: ClusteringResult,
  space: SpaceResult,
  names: Naming['names'],
): string[] {
  const { quality, agreement, verdict } = result;
  const method = formatMethod(methodTitle(result.method), result.parameters);
  const lines = [
    headline(result, formatCount(space.rowCount)),
    t('{0} on {1} columns, {2} distance.', method, formatCount(space.columnCount), space.distance),
    ...(verdict ? describeVerdict(verdict) : []),
  ];
  if (quality.silhouette !== null) lines.push(t('Mean silhouette {0}.', formatScore(quality.silhouette)));
  if (agreement) {
    const { column, ari, nmi, purity } = agreement;
    lines.push(
      t(
        'Against {0}: ARI {1}, NMI {2}, purity {3}.',
        column,
        formatScore(ari),
        formatScore(nmi),
        formatShare(purity),
      ),
    );
  }
  return [...lines, '', ...clusterTable(result, space.rowCount, names)];
}

export function describeDetails({ criteria, between }: ClusterDetails): string[] {
  const directions = { higher: t('higher'), lower: t('lower') };
  const values = criteria.map(({ title, value, better }) => [title, formatFigure(value), directions[better]]);
  const { minimum, maximum, average, centroid } = between;
  const pairs = minimum.flatMap((line, i) =>
    line
      .map((_, j) => [
        t('{0} and {1}', i + 1, j + 1),
        ...[minimum, average, maximum, centroid].map((table) => formatValue(table[i][j])),
      ])
      .slice(i + 1),
  );
  const header = [t('Between clusters'), t('Minimum'), t('Average'), t('Maximum'), t('Centroid')];
  return [
    '',
    ...tabulate([t('Criterion'), t('Value'), t('Better')], values),
    ...(pairs.length > 0 ? ['', ...tabulate(header, pairs)] : []),
  ];
}

export function describeStability({ resampled, withoutColumn }: StabilityResult): string[] {
  const body = withoutColumn.map(({ column, ari }) => [formatScore(ari), column]);
  return [
    '',
    t('Stability on resampled rows: ARI {0}.', formatScore(resampled)),
    ...(body.length > 0 ? ['', ...tabulate([t('ARI'), t('Without the column')], body)] : []),
  ];
}

export function describeSweep({ method, ks, curves }: SweepResult): string[] {
  const body = ks.map((k, i) => [String(k), ...curves.map(({ values }) => formatFigure(values[i]))]);
  const best = [t('Best k'), ...curves.map(({ bestK }) => formatFigure(bestK))];
  return [
    '',
    ...tabulate([t('k for {0}', methodTitle(method)), ...curves.map(({ title }) => title)], [...body, best]),
  ];
}

export function methodTitle(id: string): string {
  return lookUp(clusteringMethods, id).title;
}

export function formatFigure(value: number | null): string {
  return value === null ? '' : formatValue(value);
}

function headline({ k, structure, verdict }: ClusteringResult, rows: string): string {
  // Only Auto's one cluster is a finding; any other may simply have been asked for.
  if (k === 1 && !verdict) return t('One cluster in {0} rows.', rows);
  if (structure === 'clear') return t('{0} clear clusters in {1} rows.', k, rows);
  if (structure === 'weak') return t('{0} overlapping clusters in {1} rows.', k, rows);
  return k > 1
    ? t('No clear clusters in {0} rows. These {1} are segments, cut through a continuum.', rows, k)
    : t('No clear clusters in {0} rows.', rows);
}

function describeVerdict({ reason, runnersUp }: Verdict): string[] {
  const others = runnersUp.map(({ title, parameters }) => {
    const flags = Object.entries(parameters).map(([name, value]) =>
      name === 'k' ? `--k ${value}` : `--set ${name}=${value}`,
    );
    return `${title} (${flags.join(' ')})`;
  });
  return others.length > 0 ? [reason, t('Runners-up: {0}.', others.join('; '))] : [reason];
}

function clusterTable(
  { clusters, noise, noiseName }: ClusteringResult,
  rowCount: number,
  names: Naming['names'],
): string[] {
  const sized = (name: string, size: number): string[] => [
    name,
    formatCount(size),
    formatShare(size / rowCount),
  ];
  const header = [
    t('Cluster'),
    t('Rows'),
    t('Share'),
    t('Silhouette'),
    t('Typical row'),
    t('Precision'),
    t('Coverage'),
    t('Rule'),
  ];
  const body = clusters.map(({ size, silhouette, typical, rule, precision, coverage }, i) => [
    ...sized(printable(`${i + 1} ${names[i + 1] ?? ''}`).trim(), size),
    formatScore(silhouette),
    formatRow(typical),
    ...(rule ? [formatShare(precision), formatShare(coverage), rule] : []),
  ]);
  if (noise > 0) body.push(sized(noiseName ?? t('Noise'), noise));
  const filled = header.filter((_, i) => body.some((row) => row.length > i));
  return tabulate(
    filled,
    body.map((row) => filled.map((_, i) => row.at(i) ?? '')),
  );
}
