import './plots.css';
import type { VNode } from 'preact';
import type { Contrast } from '../../src/analysis/clusters/results';
import { clusterColor } from './surface';

/** A column's values inside a cluster, in its colour and upwards, against the other rows, in grey and downwards. */
export function Distribution({ contrast, cluster }: { contrast: Contrast; cluster: number }): VNode {
  const { bins, inside, outside } = contrast.distribution;
  const tallest = Math.max(...inside, ...outside) || 1;
  return (
    <svg
      class="distribution"
      viewBox={`0 -1 ${inside.length} 2`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <title>{bins.join(contrast.level === undefined ? ' – ' : ', ')}</title>
      {inside.map((share, i) => (
        <g key={i}>
          <rect
            x={i}
            width={0.88}
            y={-share / tallest}
            height={share / tallest}
            fill={clusterColor(cluster)}
          />
          <rect x={i} width={0.88} y={0.05} height={outside[i] / tallest} class="others" />
        </g>
      ))}
    </svg>
  );
}
