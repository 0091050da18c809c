// What runs along a heatmap's edges.
import type { ComponentChildren, VNode } from 'preact';
import type { PositionSpan } from '../../../src/analysis/results';
import { ClippedName } from '../../controls/clipped-name';
import { inPixels, textWidth } from '../surface';
import { type Axes, type Axis, pixelsOf, stretchOf } from './viewport';

export type Side = 'left' | 'top' | 'right' | 'bottom';

export interface LaneView {
  side: Side;
  axis: Axis;
  thickness: number;
}

/** Of one side's lanes, the first lies against the cells. */
export interface Lane {
  side: Side;
  /** In pixels. A small chart gives it less. */
  thickness: number;
  /** The most that it grows to where a square matrix leaves width over. */
  widest?: number;
  render: (view: LaneView) => ComponentChildren;
}

export interface Run extends PositionSpan {
  text?: string;
  title?: string;
  background?: string;
  onClick?: (event: MouseEvent) => void;
}

/** The cells' place in the chart. */
export type Frame = Record<'left' | 'top' | 'width' | 'height', number>;

/** The fewest pixels that a line of text fits in. */
export const LINE = 13;
const LARGEST_SHARE = 0.17;
const LONGEST_NAME = 180;

const isUpright = (side: Side): boolean => side === 'left' || side === 'right';

/** Shares a chart's room out between its lanes and its cells. */
export function fitLanes(
  wanted: Lane[],
  width: number,
  height: number,
  isSquare: boolean,
): { lanes: Lane[]; frame: Frame } {
  const lanes = wanted.map((lane) => {
    const room = LARGEST_SHARE * (isUpright(lane.side) ? width : height);
    return { ...lane, thickness: Math.floor(Math.min(lane.thickness, room)) };
  });
  const taken = (...sides: Side[]): number =>
    lanes.reduce((total, { side, thickness }) => total + (sides.includes(side) ? thickness : 0), 0);
  const [across, down] = [width - taken('left', 'right'), height - taken('top', 'bottom')].map((room) =>
    Math.max(0, room),
  );
  const side = Math.min(across, down);
  const growing = lanes.filter(({ widest }) => isSquare && widest);
  for (const lane of growing)
    lane.thickness = Math.min(lane.widest!, lane.thickness + Math.floor((across - side) / growing.length));
  const size = isSquare ? { width: side, height: side } : { width: across, height: down };
  return { lanes, frame: { left: taken('left'), top: taken('top'), ...size } };
}

/** The height that a square matrix and its lanes can make use of at a width. */
export function tallestSquare(wanted: Lane[], width: number): number {
  const { lanes, frame } = fitLanes(wanted, width, Infinity, false);
  return lanes.reduce((total, { side, thickness }) => total + (isUpright(side) ? 0 : thickness), frame.width);
}

export function Lanes({ lanes, frame, axes }: { lanes: Lane[]; frame: Frame; axes: Axes }): VNode[] {
  const edges = { ...frame, right: frame.left + frame.width, bottom: frame.top + frame.height };
  return lanes.map(({ side, thickness, render }, i) => {
    const inner = edges[side];
    edges[side] += side === 'left' || side === 'top' ? -thickness : thickness;
    const at = Math.min(inner, edges[side]);
    const box = isUpright(side)
      ? { ...frame, left: at, width: thickness }
      : { ...frame, top: at, height: thickness };
    return (
      <div key={i} class={`lane ${side}`} style={inPixels(box)}>
        {render({ side, thickness, axis: isUpright(side) ? axes.down : axes.across })}
      </div>
    );
  });
}

export function Strip({
  lane: { side, axis },
  kind,
  runs,
}: {
  lane: LaneView;
  kind: string;
  runs: Run[];
}): VNode {
  return (
    <div class={`strip ${kind} ${side}`} aria-hidden="true">
      {runs.map((run) => {
        const { text, title = text, background, onClick } = run;
        const { from, length } = pixelsOf(axis, run);
        const box = inPixels(isUpright(side) ? { top: from, height: length } : { left: from, width: length });
        return (
          length > 0 && (
            <div key={run.start} title={title} style={{ ...box, background }} onClick={onClick}>
              {text && length >= LINE - 1 && <ClippedName name={text} />}
            </div>
          )
        );
      })}
    </div>
  );
}

/** Where not all names fit, it shows every so many. */
export function namesLane(side: Side, names: string[]): Lane {
  const longest = names.reduce((most, name) => (name.length > most.length ? name : most), '');
  const render = (lane: LaneView): VNode => {
    const { start, end, step } = stretchOf(lane.axis, LINE);
    const runs = Array.from({ length: Math.ceil((end - start) / step) }, (_, i) => {
      const named = start + i * step + Math.floor(step / 2);
      return { start: named + (1 - step) / 2, end: named + (1 + step) / 2, text: names.at(named) };
    });
    const isLevel = !isUpright(side) && lane.axis.pixels / lane.axis.span > lane.thickness;
    return <Strip lane={lane} kind={isLevel ? 'names level' : 'names'} runs={runs} />;
  };
  const thickness = Math.min(LONGEST_NAME, 1.1 * textWidth(longest) + 10);
  return { side, thickness, render };
}
