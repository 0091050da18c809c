import type { Notice } from '../../core/notice';
import type { CategoryColumn, NumberColumn, TextColumn } from '../table';

type Unassigned<Column> = Omit<Column, 'name' | 'role' | 'reason' | 'weight' | 'field'> & {
  notices?: Notice[];
};

export type Categories = Unassigned<CategoryColumn>;

/** A column's type and cells, before it has a role. */
export type Draft = Unassigned<NumberColumn> | Categories | Unassigned<TextColumn>;
