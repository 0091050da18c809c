import { t } from '@vscode/l10n';
import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FaultsResult, Listing, RowName } from '../../../src/analysis/results';
import { LinkButton } from '../../controls/buttons';
import { formatCount, rowsTitle } from '../../format';
import { useQuery } from '../../state/hooks';
import { faults } from '../../state/results';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { ReasonsLink } from '../shared/row-link';
import { reasonSentence } from './sentences';

const SHOWN_AT_FIRST = 8;

export function Faults(): VNode {
  return <Result of={useQuery(faults)}>{(result) => <FaultLists {...result} />}</Result>;
}

function FaultLists({
  suspectCells,
  unreadableCells,
  duplicateRows,
  repeatedIds,
  notices,
}: FaultsResult): VNode {
  return (
    <>
      <div class="faults">
        <FaultList
          title={t('Suspect cells')}
          hint={t('Far from what the rest of their row suggests, the worst first.')}
          of={suspectCells}
        >
          {(cell) => (
            <>
              <ReasonsLink row={cell} /> <span>{reasonSentence(cell)}</span>
            </>
          )}
        </FaultList>
        <FaultList
          title={t("Cells that couldn't be read")}
          hint={t("They don't fit their column's type, and count as missing.")}
          of={unreadableCells}
        >
          {(cell) => (
            <>
              <ReasonsLink row={cell} /> <span>{t('{0} holds "{1}".', cell.column, cell.text)}</span>
            </>
          )}
        </FaultList>
        <FaultList
          title={t('Duplicate rows')}
          hint={t('Sets of rows that are the same, ids and row numbers aside.')}
          of={duplicateRows}
        >
          {(set) => <Rows lead={t('{0} are the same:', rowsTitle(set.count))} {...set} />}
        </FaultList>
        <FaultList
          title={t('Repeated ids')}
          hint={t('Values that repeat in a column which otherwise identifies its rows.')}
          of={repeatedIds}
        >
          {(id) => (
            <Rows lead={t('{0} is "{1}" in {2}:', id.column, id.value, rowsTitle(id.count))} {...id} />
          )}
        </FaultList>
      </div>
      <Notices notices={notices} />
    </>
  );
}

interface FaultListProps<Item> {
  title: string;
  hint: string;
  of: Listing<Item>;
  children: (item: Item) => ComponentChildren;
}

function FaultList<Item>({ title, hint, of: { items, total }, children }: FaultListProps<Item>): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="card" aria-label={title}>
      <div>
        <div class="card-title">
          <h2>{title}</h2>
          <span class={total > 0 ? 'stands-out number' : 'muted'}>
            {total > 0 ? formatCount(total) : t('None found')}
          </span>
        </div>
        <p class="hint">{hint}</p>
      </div>
      {total > 0 && (
        <ol class="fault-list">
          {shown.map((item, i) => (
            <li key={i}>{children(item)}</li>
          ))}
        </ol>
      )}
      {shown.length < items.length ? (
        <p>
          <LinkButton onClick={() => setShowsAll(true)}>
            {t('Show {0} more', items.length - shown.length)}
          </LinkButton>
        </p>
      ) : (
        items.length < total && <p class="hint">{t('The first {0} are listed.', items.length)}</p>
      )}
    </section>
  );
}

function Rows({ lead, rows, count }: { lead: string; rows: RowName[]; count: number }): VNode {
  return (
    <span>
      {lead}
      {rows.map((row, i) => (
        <Fragment key={row.row}>
          {i > 0 ? t(', ') : ' '}
          <ReasonsLink row={row} />
        </Fragment>
      ))}{' '}
      {count > rows.length && t('and {0} more', formatCount(count - rows.length))}
    </span>
  );
}
