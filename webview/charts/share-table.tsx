import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { PairResult } from '../../src/analysis/results';
import { ClippedName } from '../controls/clipped-name';
import { formatCell, formatShare } from '../format';
import { ShareBar } from './marks';

interface ShareTableProps {
  shares: PairResult['shares'];
  /** The headings of the two values. */
  headings: [string, string];
  /** Shows this many columns, and then what is left of the whole. */
  most?: number;
}

const NEGLIGIBLE = 0.005;

/** The columns that make up a distance or a score, each with the two values that it compares. */
export function ShareTable({ shares, headings, most }: ShareTableProps): VNode {
  const shown = shares.filter(({ share }) => share > NEGLIGIBLE * shares[0].share).slice(0, most);
  const rest = shown.reduce((left, { share }) => left - share, 1);
  return (
    <table class="share-table">
      <thead>
        <tr>
          {[t('Column'), ...headings, t('Share')].map((heading, i) => (
            <th key={i} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map(({ column, share, values }) => (
          <tr key={column}>
            {[column, ...values.map(formatCell)].map((text, i) => (
              <td key={i} title={text}>
                {i === 0 ? <ClippedName name={text} /> : text}
              </td>
            ))}
            <ShareCell share={share} />
          </tr>
        ))}
        {most && rest >= NEGLIGIBLE && (
          <tr class="muted">
            <td colSpan={3}>{t('Other columns')}</td>
            <ShareCell share={rest} />
          </tr>
        )}
      </tbody>
    </table>
  );
}

function ShareCell({ share }: { share: number }): VNode {
  return (
    <td>
      <span class="row">
        <ShareBar share={share} />
        <span class="number">{formatShare(share)}</span>
      </span>
    </td>
  );
}
