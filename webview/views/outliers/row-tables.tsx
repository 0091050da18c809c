import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Reason, RowExplanation } from '../../../src/analysis/results';
import { Section } from '../../controls/section';
import { formatCell, formatMeasure, formatName } from '../../format';
import { ReasonsLink } from '../shared/row-link';
import { SelectedMark } from '../shared/row-marks';
import { Topic } from '../shared/topic';
import { standsOut } from './sentences';

export function NearestRows({ row: { reasons, neighbors } }: { row: RowExplanation }): VNode {
  const cells = (values: Reason['value'][], isOwn = false): VNode[] =>
    values.map((value, i) => (
      <td key={i} class={isOwn && standsOut(reasons[i]) ? 'number stands-out' : 'number'}>
        {formatCell(value)}
      </td>
    ));
  return (
    <Topic
      title={t('Nearest rows')}
      hint={t('In the columns where this row is furthest from what was expected.')}
    >
      <div class="scrolls">
        <table class="data-table">
          <Headings first={t('Row')} others={reasons.map(({ column }) => column)} />
          <tbody>
            <tr class="own-row">
              <th scope="row">{t('This row')}</th>
              {cells(
                reasons.map(({ value }) => value),
                true,
              )}
            </tr>
            {neighbors.map((neighbor) => (
              <tr key={neighbor.row}>
                <th scope="row">
                  <ReasonsLink row={neighbor} /> <SelectedMark row={neighbor.row} />
                </th>
                {cells(neighbor.values)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Topic>
  );
}

export function Inspection({ columns, figures }: NonNullable<RowExplanation['inspection']>): VNode {
  return (
    <Section title={t("The method's own figures")}>
      <p class="hint">{t('What the method worked out on the way to the score. These are not reasons.')}</p>
      <div class="scrolls">
        <table class="data-table">
          <Headings first={t('Column')} others={figures.map(({ title }) => title)} />
          <tbody>
            {columns.map((column, i) => (
              <tr key={i}>
                <th scope="row">{column}</th>
                {figures.map(({ title, values }) => (
                  <td key={title} class="number">
                    {Number.isFinite(values[i]) ? formatMeasure(values[i]) : t('n/a')}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {figures.map(({ title, summary }) => (
        <p key={title} class="hint">
          {t('{0}: {1}', title, summary)}
        </p>
      ))}
    </Section>
  );
}

function Headings({ first, others }: { first: string; others: string[] }): VNode {
  return (
    <thead>
      <tr>
        <th scope="col">{first}</th>
        {others.map((heading) => (
          <th key={heading} scope="col" class="number" title={heading}>
            <span class="rule">
              {formatName(heading)
                .split(/(?<=[_./])/)
                .flatMap((part, i) => [part, <wbr key={i} />])}
            </span>
          </th>
        ))}
      </tr>
    </thead>
  );
}
