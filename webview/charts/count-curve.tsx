import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { SweepResult } from '../../src/analysis/clusters/results';
import { formatMeasure } from '../format';
import { ARROWS } from './arrows';
import { PlotFrame } from './plot-frame';

interface CountCurveProps {
  ks: number[];
  curve: SweepResult['curves'][number];
  current?: number;
  onPick: (k: number) => void;
}

const LABEL_WIDTH = 18;

/** A criterion over the number of clusters. Each number is a button; the arrow keys move between them. */
export function CountCurve({ ks, curve: { title, values, bestK }, current, onPick }: CountCurveProps): VNode {
  const known = values.filter((value) => value !== null);
  const [low, high] = known.length > 0 ? [Math.min(...known), Math.max(...known)] : [0, 1];
  const padding = 0.1 * (high - low || Math.abs(high) || 1);
  const entry = ks.find((k) => k === current) ?? ks[0];

  function onKeyDown(event: KeyboardEvent, i: number): void {
    const right = ARROWS[event.key]?.right;
    const buttons = (event.currentTarget as SVGElement).parentElement!.children;
    if (right) (buttons[i + right] as SVGElement | undefined)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') onPick(ks[i]);
    else return;
    event.preventDefault();
  }

  return (
    <PlotFrame label={title} height={160} range={[low - padding, high + padding]}>
      {({ width, height, y }) => {
        const slot = width / ks.length;
        const points = values.flatMap((value, i) =>
          value === null ? [] : `${(i + 0.5) * slot},${y(value)}`,
        );
        return (
          <>
            <polyline class="line" stroke="var(--accent)" points={points.join(' ')} />
            <g>
              {ks.map((k, i) => {
                const value = values[i];
                return (
                  <g
                    key={k}
                    class="count"
                    transform={`translate(${(i + 0.5) * slot} 0)`}
                    role="button"
                    aria-pressed={k === current}
                    tabindex={k === entry ? 0 : -1}
                    onClick={() => onPick(k)}
                    onKeyDown={(event) => onKeyDown(event, i)}
                  >
                    <title>{t('k = {0}: {1}', k, value === null ? t('n/a') : formatMeasure(value))}</title>
                    <rect x={-slot / 2} width={slot} height={height + 21} rx={3} />
                    {value !== null && <circle cy={y(value)} r={3} />}
                    {value !== null && k === bestK && <circle class="best" cy={y(value)} r={6.5} />}
                    {i % Math.ceil(LABEL_WIDTH / slot) === 0 && (
                      <text y={height + 16} text-anchor="middle">
                        {k}
                      </text>
                    )}
                  </g>
                );
              })}
            </g>
          </>
        );
      }}
    </PlotFrame>
  );
}
