import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { PlotFrame } from './plot-frame';
import { clusterColor } from './surface';

interface SilhouettePlotProps {
  /** Cluster 1 first, each with its rows' silhouettes in falling order. */
  clusters: { title: string; size: number; values: number[] }[];
  mean: number | null;
}

/** This much of the width is shared out evenly, so that a small cluster still shows. */
const EVEN_SHARE = 0.25;
const LABEL_WIDTH = 18;

export function SilhouettePlot({ clusters, mean }: SilhouettePlotProps): VNode {
  const total = clusters.reduce((sum, { size }) => sum + size, 0);
  const edges = [0];
  for (const { size } of clusters)
    edges.push(edges.at(-1) + EVEN_SHARE / clusters.length + ((1 - EVEN_SHARE) * size) / total);
  const lowest = clusters.reduce((least, { values }) => Math.min(least, values.at(-1) ?? 0), 0);
  return (
    <PlotFrame label={t('Silhouette plot')} height={220} range={[lowest, 1]}>
      {({ width, height, y }) => (
        <>
          {clusters.map(({ title, values }, i) => {
            const [left, room] = [edges[i] * width, (edges[i + 1] - edges[i]) * width];
            const slot = Math.max(room - 3, 0.7 * room) / values.length;
            const outline = values.map((value) => `V${y(value)}h${slot}`).join('');
            return (
              <g key={i} role="img">
                <title>{title}</title>
                <path d={`M${left} ${y(0)}${outline}V${y(0)}`} fill={clusterColor(i + 1)} />
                {room >= LABEL_WIDTH && (
                  <text x={left + room / 2} y={height + 16} text-anchor="middle">
                    {i + 1}
                  </text>
                )}
              </g>
            );
          })}
          {mean !== null && (
            <g class="cut" transform={`translate(0 ${y(mean)})`}>
              <line x2={width} />
            </g>
          )}
        </>
      )}
    </PlotFrame>
  );
}
