import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { DendrogramPlot, NeighborDistancePlot, ReachabilityPlot } from '../../src/cluster/plots';
import { CutPlot } from './cut-plot';
import { cutsBetween, layOutTree, usefulTop } from './plot-layout';
import { clusterColor } from './surface';

interface PlotProps<Plot> {
  label: string;
  plot: Plot;
  clusters: number[];
  onCut: (height: number) => void;
}

const LABEL_WIDTH = 16;

export function Dendrogram({ plot, clusters, ...props }: PlotProps<DendrogramPlot>): VNode {
  const branches = layOutTree(plot, clusters);
  const heights = plot.merges.map(({ height }) => height);
  const top = 1.08 * Math.max(...heights, plot.cut.height ?? 0) || 1;
  function outcome(level: number): string {
    const count = heights.filter((height) => height > level).length + 1;
    if (count === 1) return t('1 branch');
    return count === plot.leaves.length ? t('{0} branches or more', count) : t('{0} branches', count);
  }
  return (
    <CutPlot {...props} top={top} cut={plot.cut} stops={cutsBetween(heights, top)} outcome={outcome}>
      {({ width, height, y }) => (
        <>
          {plot.merges.flatMap(({ left, right }, i) =>
            [left, right].map((child) => {
              const [from, to] = [branches[child], branches[plot.leaves.length + i]];
              return (
                <path
                  key={child}
                  class="line"
                  d={`M${from.across * width} ${y(from.height)}V${y(to.height)}H${to.across * width}`}
                  stroke={from.cluster === undefined ? 'var(--muted)' : clusterColor(from.cluster)}
                />
              );
            }),
          )}
          <ClusterRuns clusters={clusters} width={width} top={height} />
        </>
      )}
    </CutPlot>
  );
}

export function Reachability({ plot, clusters, ...props }: PlotProps<ReachabilityPlot>): VNode {
  const top = usefulTop(plot.heights, plot.cut.height);
  return (
    <CutPlot {...props} top={top} cut={plot.cut}>
      {({ width, height, y }) => {
        const x = (i: number): number => (i * width) / clusters.length;
        // A row that nothing reaches has an endless height, which arrives here as null.
        const outline = plot.heights.map((value, i) => `V${y(value ?? top)}H${x(i + 1)}`);
        return (
          <>
            {runsOf(clusters).map(({ cluster, start, end }) => (
              <path
                key={start}
                d={`M${x(start)} ${height}${outline.slice(start, end).join('')}V${height}`}
                fill={clusterColor(cluster)}
              />
            ))}
            <ClusterRuns clusters={clusters} width={width} top={height} />
          </>
        );
      }}
    </CutPlot>
  );
}

export function NeighborDistances({
  plot,
  label,
  onCut,
}: Omit<PlotProps<NeighborDistancePlot>, 'clusters'>): VNode {
  const { heights, cut } = plot;
  return (
    <CutPlot label={label} onCut={onCut} top={usefulTop(heights, cut.height)} cut={cut}>
      {({ width, height, y }) => (
        <>
          <polyline
            class="line"
            stroke="var(--accent)"
            points={heights
              .map((value, i) => `${(i * width) / (heights.length - 1 || 1)},${y(value)}`)
              .join(' ')}
          />
          <text y={height + 16}>{t('Rows in crowded places')}</text>
          <text y={height + 16} x={width} text-anchor="end">
            {t('Lonely rows')}
          </text>
        </>
      )}
    </CutPlot>
  );
}

/** Under a plot: each stretch of one cluster, with its number where that fits. */
function ClusterRuns({ clusters, width, top }: { clusters: number[]; width: number; top: number }): VNode {
  const slot = width / clusters.length;
  return (
    <g transform={`translate(0 ${top + 4})`} aria-hidden="true">
      {runsOf(clusters).map(({ cluster, start, end }) => (
        <g key={start}>
          <rect x={start * slot} width={(end - start) * slot} height={15} fill={clusterColor(cluster)} />
          {cluster > 0 && (end - start) * slot >= LABEL_WIDTH && (
            <text class="on-cluster" x={((start + end) / 2) * slot} y={11.5}>
              {cluster}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

function runsOf(clusters: number[]): { cluster: number; start: number; end: number }[] {
  const starts = [...clusters.keys()].filter((i) => clusters[i] !== clusters[i - 1]);
  return starts.map((start, i) => ({
    cluster: clusters[start],
    start,
    end: starts[i + 1] ?? clusters.length,
  }));
}
