// How the Rows view is filtered and sorted. It is kept while other views are shown.
import { batch, computed, signal } from '@preact/signals';
import type { RowQuery, SortKey } from '../../src/analysis/results';
import { view } from './navigation';
import { clustering, outliers } from './results';
import { type Selection, selection } from './selection';

interface Filters {
  text?: string;
  cluster?: number;
  flagged?: boolean;
  /** The selection as it was, or else a click on one of its rows would hide all the others. */
  among?: Selection;
}

const chosen = signal<Filters>({});
const chosenSort = signal<RowQuery['sort']>(undefined);

/** Without those that the present results can't answer. */
export const filters = computed((): Filters => {
  const { cluster, flagged, ...others } = chosen.value;
  const { k = -1, noise = 0 } = clustering.answer.value.value ?? {};
  const exists = cluster === 0 ? noise > 0 : cluster !== undefined && cluster <= k;
  return {
    ...others,
    cluster: exists ? cluster : undefined,
    flagged: outliers.answer.value.value && flagged,
  };
});

export const rowQuery = computed((): RowQuery => {
  const { text, among, ...others } = filters.value;
  return { filter: { ...others, text: text?.trim(), among: among?.rows.words }, sort: chosenSort.value };
});

export const isFiltered = computed(() =>
  Object.values(rowQuery.value.filter).some((value) => Boolean(value) || value === 0),
);

/** Changes whenever the query does, and is short however many rows are selected. */
export const queryKey = computed(() =>
  JSON.stringify([{ ...rowQuery.value.filter, among: filters.value.among?.id }, chosenSort.value]),
);

export function filterBy(change: Filters): void {
  chosen.value = { ...chosen.value, ...change };
}

export function clearFilters(): void {
  chosen.value = {};
}

export function resetRows(): void {
  chosen.value = {};
  chosenSort.value = undefined;
}

/** One way, then the other, then the file's order. Scores start with the oddest row. */
export function sortBy(by: SortKey): void {
  const [now, first] = [chosenSort.value, by === 'score' || by === 'row'];
  if (now?.by !== by) chosenSort.value = { by, descending: first };
  else chosenSort.value = now.descending === first && by !== 'row' ? { by, descending: !first } : undefined;
}

export function showSelectedRows(): void {
  batch(() => {
    chosen.value = { among: selection.value };
    view.value = 'rows';
  });
}

selection.subscribe((now) => {
  if (chosen.peek().among && (!now || view.peek() !== 'rows')) filterBy({ among: now });
});
