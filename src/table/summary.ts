import type { ColumnType, Role } from './table';

export interface ColumnSummary {
  name: string;
  type: ColumnType;
  role: Role;
  reason: string;
  weight: number;
  missing: number;
  distinct: number;
  /** Dates are ISO text. */
  min?: number | string;
  max?: number | string;
  mean?: number | string;
  levels?: string[];
  /** Counts in equal-width bins from `min` to `max`, or one a level. Empty for text. */
  histogram: number[];
}
