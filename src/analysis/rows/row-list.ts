import { hash } from 'node:crypto';
import { TypedFastBitSet } from 'typedfastbitset';
import type { Compute } from '../../compute/compute';
import { widthOf } from '../../core/wording';
import { splitRow } from '../../table/syntax/split';
import { filterRows } from './filter';
import type { ListedRow, RowPage, RowQuery, Span } from './results';
import type { RowsSnapshot, RowsUpdate } from './snapshot';
import { sortRows } from './sort';

const LONGEST_CELL = 500;
const WIDEST_COLUMN = 40;
const BOLD_WIDTH = 1.15;
const MEASURED_ROWS = 200;
const MEASURED_CELLS = 200_000;

/** The table's rows, filtered and sorted. The last order is kept, so that scrolling only splits the rows in sight. */
export class RowList {
  private last?: { key: string; inputs: unknown[]; rows: Int32Array };

  constructor(
    private snapshot: RowsSnapshot,
    private readonly compute: Compute,
  ) {}

  /** Does nothing, and says so, if the update is about another reading of the file. */
  adopt(update: RowsUpdate): boolean {
    if (update.sheetId !== this.snapshot.sheetId) return false;
    this.snapshot = { ...this.snapshot, ...update };
    return true;
  }

  rows(query: RowQuery): Int32Array {
    const { snapshot, compute, last } = this;
    const { filter, sort } = query;
    const key = JSON.stringify([{ ...filter, among: filter.among && hash('sha256', filter.among) }, sort]);
    const inputs = [
      snapshot.fields,
      (filter.cluster !== undefined || sort?.by === 'cluster') && snapshot.clusters,
      (filter.flagged || sort?.by === 'score') && snapshot.scores,
    ];
    if (last?.key === key && last.inputs.every((input, i) => input === inputs[i])) return last.rows;
    const kept = filterRows(snapshot, filter, compute);
    this.last = { key, inputs, rows: sort ? sortRows(snapshot, kept, sort, compute) : kept };
    return this.last.rows;
  }

  /** Leaves the kept order alone. */
  matching(filter: RowQuery['filter']): Int32Array {
    return filterRows(this.snapshot, filter, this.compute);
  }

  page(query: RowQuery, positions: Span, { start, end }: Span): RowPage {
    const { source, fields, clusters, scores, flagged = new Uint32Array() } = this.snapshot;
    const [listed, flags] = [this.rows(query), TypedFastBitSet.fromWords(flagged)];
    const describe = (row: number): ListedRow => ({
      row,
      cluster: known(clusters?.[row]),
      score: known(scores?.[row]),
      flagged: flags.has(row),
      cells: splitRow(source, row).slice(start, end).map(shortened),
    });
    return {
      total: listed.length,
      fields: fields.slice(start, end).map(({ name, isNumeric }) => ({ name, isNumeric })),
      rows: Array.from(listed.subarray(positions.start, positions.end), describe),
    };
  }

  /** In letters, from the heading and from rows spread over the table. */
  widths(): Uint8Array {
    const { source, fields } = this.snapshot;
    const rowCount = source.rowStarts.length - 1;
    const widths = Uint8Array.from(fields, ({ name }) => Math.ceil(BOLD_WIDTH * cappedWidth(name)));
    const count = Math.min(rowCount, MEASURED_ROWS, Math.ceil(MEASURED_CELLS / fields.length));
    for (let i = 1; i <= count; i++) {
      const cells = splitRow(source, Math.floor((i * rowCount) / count) - 1).slice(0, fields.length);
      cells.forEach((cell, field) => (widths[field] = Math.max(widths[field], cappedWidth(cell))));
    }
    return widths;
  }
}

function known(value?: number): number | undefined {
  return Number.isNaN(value) ? undefined : value;
}

function shortened(cell: string): string {
  return cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell;
}

function cappedWidth(text: string): number {
  return Math.min(WIDEST_COLUMN, widthOf(text.slice(0, WIDEST_COLUMN)));
}
