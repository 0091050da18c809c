import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Join } from '../../../src/analysis/results';
import { type Branch, branchesInView } from './branches';
import type { LaneView } from './lanes';

interface TreeProps {
  lane: LaneView;
  joins: Join[];
  /** What a click does, in words. */
  hint?: string;
  onPick?: (join: number, event: MouseEvent) => void;
}

const MARGIN = 3;
/** Copies of a row join at next to no height, which must not be magnified to fill the lane. */
const LEAST_HEIGHT = 1e-100;

/** The part of a dendrogram that is in view, scaled to its highest join there. It lies left of or above the cells. */
export function MatrixTree({ lane: { axis, side, thickness }, joins, hint, onPick }: TreeProps): VNode {
  const [hovered, setHovered] = useState<number>();
  const branches = branchesInView(axis, joins);
  const highest = Math.max(LEAST_HEIGHT, branches.at(0)?.height ?? 0);
  const point = (pixel: number, height: number): string => {
    const pair = [pixel.toFixed(1), (MARGIN + (thickness - MARGIN) * (1 - height / highest)).toFixed(1)];
    return (side === 'top' ? pair : pair.reverse()).join();
  };
  const path = ({ height, children: [a, b] }: Branch): string =>
    `M${point(a.pixel, a.height)} ${point(a.pixel, height)} ${point(b.pixel, height)} ${point(b.pixel, b.height)}`;
  const lit = branches.find(({ after }) => after === hovered);
  const under = branches.filter(({ start, end }) => lit && start >= lit.start && end <= lit.end);
  return (
    <svg class="matrix-tree" onPointerLeave={() => setHovered(undefined)}>
      <path d={branches.map(path).join('')} />
      <path class="lit" d={under.map(path).join('')} />
      {onPick &&
        branches.map((branch) => (
          <path
            key={branch.after}
            class="target"
            d={path(branch)}
            onPointerEnter={() => setHovered(branch.after)}
            onClick={(event) => onPick(branch.after, event)}
          >
            <title>{hint}</title>
          </path>
        ))}
    </svg>
  );
}
