// Charts that fit in a line of text.
import './charts.css';
import type { VNode } from 'preact';
import { clusterColor } from './surface';

const MOST_BARS = 24;

export function Swatch({ cluster }: { cluster: number }): VNode {
  return <span class="swatch" style={{ background: clusterColor(cluster) }} />;
}

export function ShareBar({ share, color }: { share: number; color?: string }): VNode {
  return (
    <span class="share-bar" aria-hidden="true">
      <span style={{ width: `${share * 100}%`, background: color }} />
    </span>
  );
}

export function Histogram({ counts }: { counts: number[] }): VNode {
  const perBar = Math.ceil(counts.length / MOST_BARS) || 1;
  const bars = Array.from({ length: Math.ceil(counts.length / perBar) }, (_, i) =>
    counts.slice(i * perBar, (i + 1) * perBar).reduce((sum, count) => sum + count),
  );
  const tallest = Math.max(...bars);
  return (
    <svg
      class="histogram"
      viewBox={`0 0 ${bars.length || 1} 1`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {bars.map((count, i) => {
        // A rare value still shows.
        const height = count && Math.max(0.06, count / tallest);
        return <rect key={i} x={i} y={1 - height} width={0.85} height={height} />;
      })}
    </svg>
  );
}
