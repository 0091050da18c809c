import { useEffect, useRef, useState } from 'preact/hooks';
import type { RowPage, Span } from '../../../src/analysis/results';
import type { Failure } from '../../../src/core/errors';
import { ask } from '../../state/connection';
import { clustering, outliers, table } from '../../state/results';
import { queryKey, rowQuery } from '../../state/rows';

/** With the position of its first row and of its first field, and the query that it answers. */
export interface LoadedPage extends RowPage {
  firstPosition: number;
  firstField: number;
  queryKey: string;
}

interface Loaded {
  about: unknown[];
  page?: LoadedPage;
  failure?: Failure;
}

/**
 * The newest page. While one is on its way, scrolling asks for no other, so a drag shows rows all along. A new
 * query doesn't wait: it interrupts a sort that is no longer wanted.
 */
export function usePage(positions: Span, fields: Span): Omit<Loaded, 'about'> {
  const [last, setLast] = useState<Loaded>({ about: [] });
  const underWay = useRef<{ key: string } | undefined>(undefined);
  const key = queryKey.value;
  const results = [table, clustering, outliers].map(({ answer }) => answer.value.value);
  const about = [key, JSON.stringify([positions, fields]), ...results];
  const isRead = !table.answer.value.pending;

  useEffect(() => {
    if (!isRead || underWay.current?.key === key || about.every((part, i) => part === last.about[i])) return;
    const own = (underWay.current = { key });
    void ask('rowPage', { query: rowQuery.value, positions, fields }).then(({ value, failure }) => {
      if (underWay.current !== own) return;
      underWay.current = undefined;
      const place = { firstPosition: positions.start, firstField: fields.start, queryKey: key };
      if (failure?.kind === 'cancelled') setLast(({ page }) => ({ about: [], page }));
      else setLast({ about, page: value && { ...value, ...place }, failure });
    });
  });
  return last;
}
