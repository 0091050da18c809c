// What runs along a heatmap's top and left edges.
import type { VNode } from 'preact';
import type { MatrixResult } from '../../src/analysis/results';
import { ClippedName } from '../controls/clipped-name';
import { clusterColor, inPixels } from './surface';
import type { Viewport } from './viewport';

export type Band = MatrixResult['bands'][number] & { title: string };

interface StripProps {
  edge: 'top' | 'left';
  viewport: Viewport;
  side: number;
  gutter: number;
}

interface Run {
  start: number;
  end: number;
  text: string;
  title: string;
  background?: string;
}

/** The fewest pixels that a line of text fits in. */
const LINE = 13;

export function ClusterStrip(props: StripProps & { bands: Band[] }): VNode {
  const runs = props.bands.map(({ cluster, start, end, title }) => ({
    start,
    end,
    text: cluster === 0 ? '' : String(cluster),
    title,
    background: clusterColor(cluster),
  }));
  return <Strip {...props} kind="clusters" runs={runs} />;
}

/** Where not all names fit, it shows every so many. */
export function LabelStrip(props: StripProps & { names: string[] }): VNode {
  const every = Math.ceil((LINE * props.viewport.span) / Math.max(1, props.side));
  const runs = props.names
    .map((name, i) => ({ start: i + (1 - every) / 2, end: i + (1 + every) / 2, text: name, title: name }))
    .filter((_, i) => i % every === Math.floor(every / 2));
  return <Strip {...props} kind="names" runs={runs} />;
}

function Strip({
  edge,
  viewport,
  side,
  gutter,
  kind,
  runs,
}: StripProps & { kind: string; runs: Run[] }): VNode {
  const isTop = edge === 'top';
  const first = isTop ? viewport.left : viewport.top;
  const pixel = (position: number): number =>
    Math.max(0, Math.min(side, ((position - first) * side) / viewport.span));
  const box = (start: number, length: number) =>
    inPixels(isTop ? { left: start, width: length } : { top: start, height: length });
  return (
    <div
      class={`strip ${kind} ${edge}`}
      style={{ ...inPixels({ width: gutter, height: gutter }), ...box(gutter, side) }}
      aria-hidden="true"
    >
      {runs.map(({ start, end, text, title, background }) => {
        const length = pixel(end) - pixel(start);
        return (
          length > 0 && (
            <div key={start} title={title} style={{ ...box(pixel(start), length), background }}>
              {length >= (kind === 'names' ? LINE - 1 : LINE + 3) && <ClippedName name={text} />}
            </div>
          )
        );
      })}
    </div>
  );
}
