import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { TableResult } from '../../src/analysis/results';
import type { ColumnSummary } from '../../src/table/summary';
import { Histogram } from '../charts/marks';
import { IconButton } from '../controls/buttons';
import { ClippedName } from '../controls/clipped-name';
import { FilterInput } from '../controls/inputs';
import { Section } from '../controls/section';
import { formatCount, formatShare } from '../format';
import { useQuery } from '../state/hooks';
import { columnChoice } from '../state/recipe';
import { table } from '../state/results';
import { ColumnEditor } from './column-editor';
import { roleTitles, typeTitles } from './titles';

const PAGE_SIZE = 12;

export function ColumnsSection(): VNode {
  // A choice made here may be what reading fails on, so the list stays for the user to take it back.
  const lastRead = useRef<TableResult>(undefined);
  lastRead.current = useQuery(table).value ?? lastRead.current;
  const { columns = [], rowCount = 0 } = lastRead.current ?? {};
  const [filter, setFilter] = useState('');
  const [page, setPage] = useState(0);
  const [openName, setOpenName] = useState<string>();

  const hasPages = columns.length > PAGE_SIZE;
  const matches = columns.filter(
    ({ name }) => !hasPages || name.toLowerCase().includes(filter.toLowerCase()),
  );
  const lastPage = Math.max(0, Math.ceil(matches.length / PAGE_SIZE) - 1);
  const shownPage = Math.min(page, lastPage);
  const first = shownPage * PAGE_SIZE;
  const shown = matches.slice(first, first + PAGE_SIZE);
  const compared = columns.filter(({ role }) => role === 'feature').length;
  const summary = t('{0} of {1} compared', formatCount(compared), formatCount(columns.length));
  return (
    <Section title={t('Columns')} summary={columns.length > 0 ? summary : undefined} open>
      {hasPages && (
        <FilterInput
          label={t('Filter columns')}
          value={filter}
          onChange={(text) => {
            setFilter(text);
            setPage(0);
          }}
        />
      )}
      {columns.length === 0 && <p class="hint">{t('They are listed once the file has been read.')}</p>}
      <ul class="columns">
        {shown.map((column) => {
          const isOpen = column.name === openName;
          return (
            <li key={column.name}>
              <button
                type="button"
                class="row"
                aria-expanded={isOpen}
                onClick={() => setOpenName(isOpen ? undefined : column.name)}
              >
                <ColumnLine column={column} rowCount={rowCount} />
              </button>
              {isOpen && <ColumnEditor column={column} />}
            </li>
          );
        })}
      </ul>
      {hasPages && (
        <div class="row">
          <span class="hint grow">
            {shown.length === 0
              ? t('No column matches.')
              : t('{0} to {1} of {2}', ...[first + 1, first + shown.length, matches.length].map(formatCount))}
          </span>
          <IconButton
            icon="chevron-left"
            label={t('Previous columns')}
            disabled={shownPage === 0}
            onClick={() => setPage(shownPage - 1)}
          />
          <IconButton
            icon="chevron-right"
            label={t('Next columns')}
            disabled={shownPage === lastPage}
            onClick={() => setPage(shownPage + 1)}
          />
        </div>
      )}
    </Section>
  );
}

function ColumnLine({ column, rowCount }: { column: ColumnSummary; rowCount: number }): VNode {
  const { name, type, role, reason, weight, missing, histogram } = column;
  const isCompared = role === 'feature';
  const facts = [
    isCompared ? typeTitles()[type] : role === 'ignored' ? t('Ignored: {0}', reason) : roleTitles()[role],
    isCompared && weight !== 1 && t('weight {0}', weight),
    missing > 0 && t('{0} missing', formatShare(missing / rowCount)),
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <>
      <span
        class="column-text grow"
        title={`${name}\n${facts}`}
        data-compared={isCompared}
        data-changed={columnChoice(name) !== undefined}
      >
        <ClippedName name={name} />
        <span class="clipped hint">{facts}</span>
      </span>
      {histogram.length > 0 && <Histogram counts={histogram} />}
    </>
  );
}
