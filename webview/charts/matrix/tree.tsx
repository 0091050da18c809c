import { t } from '@vscode/l10n';
import type { SVGAttributes, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Join } from '../../../src/analysis/results';
import { ARROWS } from '../arrows';
import { type Branch, branchesInView, nextBranch } from './branches';
import type { LaneView } from './lanes';

interface TreeProps {
  lane: LaneView;
  joins: Join[];
  /** Only for the rows' tree, on the left. */
  onPick?: (join: number, event: MouseEvent | KeyboardEvent) => void;
}

const MARGIN = 3;
/** Copies of a row join at next to no height, which must not be magnified to fill the lane. */
const LEAST_HEIGHT = 1e-100;

/** The part of a dendrogram that is in view, scaled to its highest join there. It lies left of or above the cells. */
export function MatrixTree({ lane: { axis, side, thickness }, joins, onPick }: TreeProps): VNode {
  const [litJoin, setLitJoin] = useState<number>();
  const branches = branchesInView(axis, joins);
  const highest = Math.max(LEAST_HEIGHT, branches.at(0)?.height ?? 0);
  const point = (pixel: number, height: number): string => {
    const pair = [pixel.toFixed(1), (MARGIN + (thickness - MARGIN) * (1 - height / highest)).toFixed(1)];
    return (side === 'top' ? pair : pair.reverse()).join();
  };
  const path = ({ height, children: [a, b] }: Branch): string =>
    `M${point(a.pixel, a.height)} ${point(a.pixel, height)} ${point(b.pixel, height)} ${point(b.pixel, b.height)}`;
  const lit = branches.find(({ after }) => after === litJoin);
  const under = branches.filter(({ start, end }) => lit && start >= lit.start && end <= lit.end);

  function onKeyDown(event: KeyboardEvent): void {
    const from = lit ?? branches.at(0);
    if (!from) return;
    if (event.key === 'Enter') onPick?.(from.after, event);
    else if (event.key in ARROWS) setLitJoin((nextBranch(branches, from, event.key) ?? from).after);
    else return;
    event.preventDefault();
  }

  const asControl: SVGAttributes<SVGSVGElement> = {
    role: 'application',
    tabindex: 0,
    'aria-label': t('Branches of the rows'),
    'aria-description': t('Up and Down go into a branch, and Left back out. Enter selects its rows.'),
    onKeyDown,
    onFocus: () => setLitJoin(litJoin ?? branches.at(0)?.after),
    onBlur: () => setLitJoin(undefined),
    onPointerLeave: () => setLitJoin(undefined),
  };

  return (
    <svg class="matrix-tree" {...(onPick ? asControl : { 'aria-hidden': true })}>
      <path d={branches.map(path).join('')} />
      <path class="lit" d={under.map(path).join('')} />
      {onPick &&
        branches.map((branch) => (
          <path
            key={branch.after}
            class="target"
            d={path(branch)}
            onPointerEnter={() => setLitJoin(branch.after)}
            onClick={(event) => onPick(branch.after, event)}
          >
            <title>{t('Select this branch')}</title>
          </path>
        ))}
    </svg>
  );
}
