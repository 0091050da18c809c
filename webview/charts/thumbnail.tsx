import './plots.css';
import type { VNode } from 'preact';
import { fitPoints, type Points } from './scatter/layout';
import { clusterColor } from './surface';

const [WIDTH, HEIGHT] = [360, 224];

/** A map small enough for a table's cell. */
export function Thumbnail({ points, clusters }: { points: Points; clusters: Int32Array }): VNode {
  const { x, y } = fitPoints(points, WIDTH, HEIGHT);
  return (
    <svg class="thumbnail" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {[...new Set(clusters)].map((cluster) => (
        <path
          key={cluster}
          stroke={clusterColor(cluster)}
          d={Array.from(clusters, (own, i) => (own === cluster ? `M${x[i]} ${y[i]}h0` : '')).join('')}
        />
      ))}
    </svg>
  );
}
