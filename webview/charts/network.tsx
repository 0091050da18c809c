import './plots.css';
import { graphlib, layout } from '@dagrejs/dagre';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { NetworkPlot } from '../../src/cluster/plots';
import { formatIndex } from '../format';
import { shortenedName } from './shortened';
import { textWidth } from './surface';

interface NetworkProps {
  label: string;
  plot: NetworkPlot;
  selected: number;
  onSelect: (column: number) => void;
}

type Point = { x: number; y: number };
type Box = Point & { width: number; height: number };

const WIDEST_NAME = 160;
const NODE_HEIGHT = 24;

/** Columns as boxes, with an arrow from each to those that depend on it. Thicker is stronger. */
export function Network({ label, plot, selected, onSelect }: NetworkProps): VNode {
  const { width, height, boxes, routes } = useMemo(() => layOutNetwork(plot), [plot]);
  return (
    <div class="plot network scrolls">
      <svg style={{ width: `${width}px` }} height={height} role="group" aria-label={label}>
        <marker
          id="arrow"
          markerUnits="userSpaceOnUse"
          markerWidth={9}
          markerHeight={9}
          refX={8}
          refY={4.5}
          orient="auto"
        >
          <path d="M0 0L9 4.5L0 9Z" />
        </marker>
        {plot.edges.map(({ parent, child, strength }, i) => (
          <path
            key={i}
            class="edge"
            d={curveThrough(routes[i])}
            stroke-width={1 + 2.5 * strength}
            marker-end="url(#arrow)"
          >
            <title>
              {t(
                '{0} → {1}: mutual information {2}',
                plot.columns[parent].name,
                plot.columns[child].name,
                formatIndex(strength),
              )}
            </title>
          </path>
        ))}
        {boxes.map(({ x, y, width, height }, column) => (
          <g
            key={column}
            class="node"
            role="button"
            tabindex={0}
            aria-label={plot.columns[column].name}
            aria-pressed={column === selected}
            onClick={() => onSelect(column)}
            onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && onSelect(column)}
          >
            <title>{plot.columns[column].name}</title>
            <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={5} />
            <text x={x} y={y}>
              {shortenedName(plot.columns[column].name, WIDEST_NAME)}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}

function layOutNetwork({ columns, edges }: NetworkPlot): {
  width: number;
  height: number;
  boxes: Box[];
  routes: Point[][];
} {
  const graph = new graphlib.Graph().setGraph({
    rankdir: 'LR',
    nodesep: 8,
    ranksep: 36,
    marginx: 2,
    marginy: 2,
  });
  columns.forEach(({ name }, i) =>
    graph.setNode(String(i), {
      width: textWidth(shortenedName(name, WIDEST_NAME)) + 18,
      height: NODE_HEIGHT,
    }),
  );
  for (const { parent, child } of edges) graph.setEdge(String(parent), String(child), {});
  layout(graph);
  return {
    ...(graph.graph() as Box),
    boxes: columns.map((_, i) => graph.node(String(i)) as Box),
    routes: edges.map(
      ({ parent, child }) => (graph.edge(String(parent), String(child)) as { points: Point[] }).points,
    ),
  };
}

/** Starts and ends on the route, and rounds its corners. */
function curveThrough([start, ...rest]: Point[]): string {
  const bends = rest.slice(0, -1).map(({ x, y }, i) => {
    const next = rest[i + 1];
    const end = i === rest.length - 2 ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
    return `Q${x} ${y} ${end.x} ${end.y}`;
  });
  return `M${start.x} ${start.y}${bends.join('')}`;
}
