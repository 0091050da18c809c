import './plots.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Reason } from '../../src/analysis/results';
import { formatCell, formatExpected, formatPair } from '../format';

/** A cell against what was expected of it: on a line with the ordinary range, if it is a number or a date. */
export function ReasonChart({ reason }: { reason: Reason }): VNode {
  const { value, expected, ordinary } = reason;
  return (
    <div class="reason-chart">
      {ordinary && value !== null && expected !== null && <Line marks={[value, expected, ...ordinary]} />}
      <div class="reason-key">
        <span>
          <span class="mark value" /> {t('This row: {0}', formatCell(value))}
        </span>
        {expected !== null && expected !== value && (
          <span>
            <span class="mark expected" /> {t('Expected: {0}', formatExpected(value, expected))}
          </span>
        )}
        {ordinary && (
          <span>
            <span class="mark ordinary" /> {t('Ordinary: {0} to {1}', ...formatPair(...ordinary))}
          </span>
        )}
      </div>
    </div>
  );
}

function Line({ marks }: { marks: (number | string)[] }): VNode {
  const numbers = marks.map((mark) => (typeof mark === 'string' ? Date.parse(mark) : mark));
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const [value, expected, low, high] = numbers.map(
    (number) => (100 * (number - least)) / (most - least || 1),
  );
  return (
    <div class="reason-line" aria-hidden="true">
      <span class="mark ordinary" style={{ left: `${low}%`, width: `${high - low}%` }} />
      <span class="mark expected" style={{ left: `${expected}%` }} />
      <span class="mark value" style={{ left: `${value}%` }} />
    </div>
  );
}
