import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { formatMeasure } from '../format';
import { ARROWS } from './arrows';
import { type PlotArea, PlotFrame } from './plot-frame';

interface CutPlotProps {
  label: string;
  bottom?: number;
  top: number;
  /** A new object with each result. */
  cut: { height: number | null };
  /** Where the arrow keys lead, rising. By default, even steps. */
  stops?: number[];
  /** The pointer, too, goes from stop to stop. */
  snaps?: boolean;
  /** What the cut is called, if not a cut. */
  name?: string;
  /** What a cut at this height comes to. */
  outcome?: (height: number) => string;
  onCut: (height: number) => void;
  children: (area: PlotArea, level: number) => ComponentChildren;
}

const HEIGHT = 270;
const EVEN_STOPS = 50;

/** A plot with a level cut through it. The cut is reported when the pointer or the key is let go. */
export function CutPlot({ label, top, cut, outcome, onCut, children, ...props }: CutPlotProps): VNode {
  const { bottom = 0, name = t('Cut') } = props;
  const atShare = (share: number): number =>
    Number((bottom + (top - bottom) * Math.max(0.005, Math.min(1, share))).toPrecision(3));
  const stops = props.stops ?? Array.from({ length: EVEN_STOPS }, (_, i) => atShare((i + 1) / EVEN_STOPS));
  const nearestStop = (height: number): number =>
    stops.reduce((best, stop) => (Math.abs(stop - height) < Math.abs(best - height) ? stop : best));
  const [draft, setDraft] = useState<number>();
  const unreported = useRef<number | undefined>(undefined);
  useEffect(() => setDraft(unreported.current), [cut]);
  const level = draft ?? cut.height;
  const text =
    level === null
      ? t('Drag to cut at one height')
      : [t('{0} at {1}', name, formatMeasure(level)), outcome?.(level)].filter(Boolean).join(t(': '));

  const move = (height?: number): void =>
    void (height !== undefined && setDraft((unreported.current = height)));
  function report(): void {
    if (unreported.current !== undefined) onCut(unreported.current);
    unreported.current = undefined;
  }
  function follow(event: PointerEvent): void {
    const surface = event.currentTarget as SVGElement;
    if (event.type === 'pointerdown' && event.button === 0) surface.setPointerCapture(event.pointerId);
    if (!surface.hasPointerCapture(event.pointerId)) return;
    const box = surface.getBoundingClientRect();
    const share = (box.bottom - event.clientY) / box.height;
    move(props.snaps ? nearestStop(bottom + share * (top - bottom)) : atShare(share));
  }
  function step(event: KeyboardEvent): void {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const { right, down } = ARROWS[event.key];
    const from = level ?? top;
    move(right - down > 0 ? stops.find((stop) => stop > from) : stops.findLast((stop) => stop < from));
  }

  return (
    <PlotFrame label={label} height={HEIGHT} range={[bottom, top]}>
      {(area) => {
        const y = area.y(level ?? top);
        return (
          <>
            {children(area, level ?? top)}
            <rect
              class="cut-surface"
              width={area.width}
              height={area.height}
              role="slider"
              tabindex={0}
              aria-label={name}
              aria-orientation="vertical"
              aria-valuemin={bottom}
              aria-valuemax={top}
              aria-valuenow={level ?? top}
              aria-valuetext={text}
              onPointerDown={follow}
              onPointerMove={follow}
              onLostPointerCapture={report}
              onKeyDown={step}
              onKeyUp={report}
              onBlur={report}
            />
            <g class="cut" transform={`translate(0 ${y})`} aria-hidden="true">
              <line x2={area.width} />
              <rect x={area.width - 28} y={-4} width={28} height={8} rx={4} />
            </g>
            <text class="cut" x={area.width} y={-6} aria-hidden="true">
              {text}
            </text>
          </>
        );
      }}
    </PlotFrame>
  );
}
