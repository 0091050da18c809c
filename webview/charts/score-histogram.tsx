import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Reply } from '../../src/analysis/protocol';
import { formatCount, formatMeasure, rowsTitle } from '../format';
import { CutPlot } from './cut-plot';

interface ScoreHistogramProps {
  result: Reply<'outliers'>;
  onThreshold: (threshold: number) => void;
}

/** On its side, so that the oddest rows are on top as in the ranking. A log scale lets a single row show. */
export function ScoreHistogram({ result, onThreshold }: ScoreHistogramProps): VNode {
  const { histogram, steps, threshold, flaggedCount } = result;
  const { from, highest, counts } = histogram;
  const to = histogram.to > from ? histogram.to : from + 1;
  const cut = useMemo(() => ({ height: threshold }), [result]);
  const edge = (bin: number): number => from + (bin * (to - from)) / counts.length;
  const fullest = Math.max(...counts);
  const countAt = (level: number): number =>
    level === threshold
      ? flaggedCount
      : (steps.find((step) => step.threshold === level)?.count ?? flaggedCount);
  return (
    <CutPlot
      label={t('Histogram of the scores')}
      name={t('Threshold')}
      bottom={from}
      top={to}
      cut={cut}
      stops={steps.map((step) => step.threshold)}
      snaps
      outcome={(level) => t('{0} flagged', rowsTitle(countAt(level)))}
      onCut={onThreshold}
    >
      {({ width, height, y }, level) => (
        <>
          {counts.map((count, bin) => (
            <rect
              key={bin}
              class={edge(bin + 0.5) > level ? 'scores flagged' : 'scores'}
              y={y(edge(bin + 1))}
              width={(width * Math.log1p(count)) / Math.log1p(fullest)}
              height={height / counts.length - 0.6}
            />
          ))}
          {highest > to && <text y={16}>{t('Top bar: up to {0}', formatMeasure(highest))}</text>}
          <text x={width} y={height + 16} text-anchor="end">
            {t('Rows, up to {0} (log scale)', formatCount(fullest))}
          </text>
        </>
      )}
    </CutPlot>
  );
}
