import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Notice } from '../../../src/core/notice';
import type { ColumnSummary } from '../../../src/table/summary';
import { LinkButton } from '../../controls/buttons';
import { formatCount, formatList } from '../../format';
import { change, recipe } from '../../state/recipe';
import { clustering, map, outliers, space, table } from '../../state/results';
import { Notices } from '../shared/notices';

const NAMES_SHOWN = 8;

/** What was compared, what was left out and why, and every stage's notices. */
export function Notes(): VNode | null {
  const { value: read } = table.answer.value;
  const { value: used, pending } = space.answer.value;
  if (!read || !used) return null;
  const notices = [table, space, clustering, outliers, map].flatMap(
    (query) => query.answer.value.value?.notices ?? [],
  );
  return (
    <section class="result overview-notes" aria-label={t('What was compared')} aria-busy={pending}>
      <div>
        <h2>{t('What was compared')}</h2>
        <p class="muted">
          {t(
            '{0} of {1} rows, on {2} of {3} columns.',
            ...[used.rowCount, read.rowCount, used.columnCount, read.columns.length].map(formatCount),
          )}
        </p>
      </div>
      <Notices notices={[...leftOut(read.columns), ...notices]} />
      {read.suspectedMissing.map((code) => (
        <p key={code}>
          <LinkButton
            onClick={() => change('reading', { missing: [...(recipe.value.reading.missing ?? []), code] })}
          >
            {t('Read {0} as missing', code)}
          </LinkButton>
        </p>
      ))}
    </section>
  );
}

function leftOut(columns: ColumnSummary[]): Notice[] {
  const unused = columns
    .filter(({ role }) => role !== 'feature')
    .map(({ name, role, reason }) => ({
      name,
      reason: role === 'label' ? t('the label to check against') : reason,
    }));
  return [...new Set(unused.map(({ reason }) => reason))].map((reason) => {
    const names = unused.filter((column) => column.reason === reason).map(({ name }) => name);
    const list = formatList(names, NAMES_SHOWN);
    return { code: reason, message: t('Not compared: {0} ({1}).', list, reason) };
  });
}
