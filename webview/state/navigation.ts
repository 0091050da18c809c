import { batch, signal } from '@preact/signals';
import type { Place, ViewId } from '../../src/analysis/protocol';
import { ask } from './connection';

export const view = signal<ViewId>('overview');

/** The row that was last picked, in any view. */
export const pickedRow = signal<number | undefined>(undefined);

/** A row that the editor has sent, until the Rows view has scrolled to it. */
export const sentRow = signal<number | undefined>(undefined);

export const isExportMenuOpen = signal(false);

export function goTo(place: Place): void {
  batch(() => {
    view.value = place.view ?? view.value;
    pickedRow.value = place.row ?? pickedRow.value;
    sentRow.value = view.value === 'rows' ? place.row : undefined;
    isExportMenuOpen.value = place.exporting ?? false;
  });
}

export function showSimilarRows(row: number): void {
  batch(() => {
    pickedRow.value = row;
    view.value = 'similar';
  });
}

export const outlierList = signal<'rows' | 'faults'>('rows');

export function showReasons(row: number): void {
  batch(() => {
    pickedRow.value = row;
    outlierList.value = 'rows';
    view.value = 'outliers';
  });
}

/** Shows the row's line in the text editor. */
export function revealRow(row: number): void {
  void ask('revealRow', { row });
}
