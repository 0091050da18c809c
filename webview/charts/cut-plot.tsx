import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { formatMeasure } from '../format';
import { ARROWS } from './arrows';
import { type PlotArea, PlotFrame } from './plot-frame';

interface CutPlotProps {
  label: string;
  top: number;
  /** A new object with each result. */
  cut: { height: number | null };
  /** Where the arrow keys lead, rising. By default, even steps. */
  stops?: number[];
  /** What a cut at this height comes to. */
  outcome?: (height: number) => string;
  onCut: (height: number) => void;
  children: (area: PlotArea) => ComponentChildren;
}

const HEIGHT = 270;
const EVEN_STOPS = 50;

/** A plot with a level cut through it. The cut is reported when the pointer or the key is let go. */
export function CutPlot({ label, top, cut, outcome, onCut, children, ...props }: CutPlotProps): VNode {
  const atShare = (share: number): number =>
    Number((top * Math.max(0.005, Math.min(1, share))).toPrecision(3));
  const stops = props.stops ?? Array.from({ length: EVEN_STOPS }, (_, i) => atShare((i + 1) / EVEN_STOPS));
  const [draft, setDraft] = useState<number>();
  const unreported = useRef<number | undefined>(undefined);
  useEffect(() => setDraft(unreported.current), [cut]);
  const level = draft ?? cut.height;
  const text =
    level === null
      ? t('Drag to cut at one height')
      : [t('Cut at {0}', formatMeasure(level)), outcome?.(level)].filter(Boolean).join(': ');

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
    const { bottom, height } = surface.getBoundingClientRect();
    move(atShare((bottom - event.clientY) / height));
  }
  function step(event: KeyboardEvent): void {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const { right, down } = ARROWS[event.key];
    const from = level ?? top;
    move(right - down > 0 ? stops.find((stop) => stop > from) : stops.findLast((stop) => stop < from));
  }

  return (
    <PlotFrame label={label} height={HEIGHT} range={[0, top]}>
      {(area) => {
        const y = area.y(level ?? top);
        return (
          <>
            {children(area)}
            <rect
              class="cut-surface"
              width={area.width}
              height={area.height}
              role="slider"
              tabindex={0}
              aria-label={t('Cut')}
              aria-orientation="vertical"
              aria-valuemin={0}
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
