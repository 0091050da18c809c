import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Contrast } from '../../../src/analysis/clusters/results';
import { Distribution } from '../../charts/distribution';
import { ClippedName } from '../../controls/clipped-name';
import { formatPair, formatShare } from '../../format';

/** The columns that set a cluster apart from the other rows. */
export function Contrasts({ contrasts, cluster }: { contrasts: Contrast[]; cluster: number }): VNode {
  return (
    <table class="share-table contrasts">
      <thead>
        <tr>
          {[t('What sets it apart'), t('Spread'), t('Here'), t('Others'), t('Effect')].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {contrasts.map((contrast) => {
          const { column, level, inside, outside, effect } = contrast;
          const values =
            level === undefined
              ? formatPair(inside, outside)
              : [inside, outside].map((share) => formatShare(Number(share)));
          return (
            <tr key={`${column}/${level}`}>
              <td title={level === undefined ? column : `${column} = ${level}`}>
                <ClippedName name={column} />
                {level !== undefined && <div class="clipped muted">= {level}</div>}
              </td>
              <td>
                <Distribution contrast={contrast} cluster={cluster} />
              </td>
              {values.map((text, i) => (
                <td key={i} title={text}>
                  {text}
                </td>
              ))}
              <td>{`${effect < 0 ? '−' : '+'}${Math.abs(effect).toFixed(1)}`}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
