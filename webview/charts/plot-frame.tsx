import './plots.css';
import type { ComponentChildren, VNode } from 'preact';
import { formatMeasure } from '../format';
import { ticksBetween } from './plot-layout';
import { useSurface } from './surface';

/** The space inside the axes, in pixels. */
export interface PlotArea {
  width: number;
  height: number;
  /** What is beyond the axis lands on its end. */
  y: (value: number) => number;
}

interface PlotFrameProps {
  label: string;
  height: number;
  range: [low: number, high: number];
  children: (area: PlotArea) => ComponentChildren;
}

const MARGIN = { top: 14, right: 4, bottom: 22, left: 44 };
const TICK_SPACING = 40;
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

/** An SVG as wide as its parent, with a vertical axis and room for labels underneath. */
export function PlotFrame({
  label,
  height: outerHeight,
  range: [low, high],
  children,
}: PlotFrameProps): VNode {
  const { ref, width: outerWidth } = useSurface();
  const width = outerWidth - MARGIN.left - MARGIN.right;
  const height = outerHeight - MARGIN.top - MARGIN.bottom;
  const y = (value: number): number => height * Math.max(0, Math.min(1, (high - value) / (high - low)));
  return (
    <div class="plot" ref={ref}>
      <svg height={outerHeight} role="group" aria-label={label}>
        {width > 0 && (
          <g transform={`translate(${MARGIN.left} ${MARGIN.top})`}>
            {ticksBetween(low, high, height / TICK_SPACING).map((tick) => (
              <g key={tick} class="tick" transform={`translate(0 ${y(tick)})`} aria-hidden="true">
                <line x2={width} />
                <text x={-6}>{Math.abs(tick) < 10_000 ? formatMeasure(tick) : compact.format(tick)}</text>
              </g>
            ))}
            {children({ width, height, y })}
          </g>
        )}
      </svg>
    </div>
  );
}
