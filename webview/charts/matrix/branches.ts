import type { Join, PositionSpan } from '../../../src/analysis/results';
import { type Axis, pixelAt } from './viewport';

/** A join as it is drawn: a bar between its two children, each with a place along the axis and a height. */
export interface Branch extends Join, PositionSpan {
  children: [Tip, Tip];
}

interface Tip {
  pixel: number;
  height: number;
}

/** The tree of the joins in view, which come in order of position. The highest comes first. */
export function branchesInView(axis: Axis, joins: Join[]): Branch[] {
  const [first, last] = [axis.start, axis.start + axis.span];
  const branches: Branch[] = [];
  const grow = (some: Join[], start: number, end: number): Tip => {
    if (some.length === 0) return { pixel: pixelAt(axis, (start + end) / 2), height: 0 };
    const top = some.reduce((best, { height }, i) => (height > some[best].height ? i : best), 0);
    const { after, height } = some[top];
    const children: [Tip, Tip] = [
      grow(some.slice(0, top), start, after + 1),
      grow(some.slice(top + 1), after + 1, end),
    ];
    branches.push({ after, height, start, end, children });
    return { pixel: (children[0].pixel + children[1].pixel) / 2, height };
  };
  grow(
    joins.filter(({ after }) => after + 1 > first && after + 1 < last),
    first,
    last,
  );
  return branches.reverse();
}

/** Where a key leads in a tree that lies left of the rows: into the upper or lower half of a branch, or back out. */
export function nextBranch(branches: Branch[], from: Branch, key: string): Branch | undefined {
  if (key === 'ArrowUp')
    return branches.find(({ start, end }) => start === from.start && end === from.after + 1);
  if (key === 'ArrowDown')
    return branches.find(({ start, end }) => start === from.after + 1 && end === from.end);
  if (key !== 'ArrowLeft') return undefined;
  return branches.findLast((other) => other !== from && other.start <= from.start && other.end >= from.end);
}
