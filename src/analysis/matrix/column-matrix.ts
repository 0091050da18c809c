import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { argMax } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import { formatCount, listOf } from '../../core/wording';
import {
  type Association,
  ASSOCIATION_ROWS,
  associationMatrix,
  canAssociate,
} from '../../evaluate/associations';
import type { Features } from '../../space/features';
import type { ColumnMatrixResult } from '../results';

const MOST_COLUMNS = 300;
/** Rows times pairs of columns. */
const BUDGET = 1e8;

export function describeColumnMatrix(
  { columns: all, rows }: Features,
  measure: Association,
  compute: Compute,
): ColumnMatrixResult {
  const notices: Notice[] = [];
  const unordered = all.filter((column) => !canAssociate(column, measure)).map(({ name }) => name);
  if (unordered.length > 0) {
    const message = t(
      'Categories without an order have no correlation; mutual information covers them: {0}.',
      listOf(unordered),
    );
    notices.push({ code: 'unordered-columns', message });
  }
  const columns = all.filter((column) => canAssociate(column, measure));
  if (columns.splice(MOST_COLUMNS).length > 0) {
    const message = t(
      'Only the first {0} columns are shown. Keep the most variable ones to choose others.',
      MOST_COLUMNS,
    );
    notices.push({ code: 'many-columns', message });
  }
  const size = columns.length;
  const sampleSize = Math.min(ASSOCIATION_ROWS, Math.floor(BUDGET / size ** 2));
  if (sampleSize < rows.length) {
    notices.push({
      code: 'column-sample',
      message: t('Measured on a sample of {0} rows.', formatCount(sampleSize)),
    });
  }

  const matrix = associationMatrix(columns, rows, measure, compute, sampleSize);
  const order = chainRelated(matrix, size);
  return {
    measure,
    columns: order.map((i) => columns[i].name),
    values: Float32Array.from(order.flatMap((i) => order.map((j) => matrix[i * size + j]))),
    notices,
  };
}

/** Grows a chain from the first column, adding at either end the column most related to that end. */
function chainRelated(matrix: Float64Array, size: number): number[] {
  const left = Array.from({ length: size }, (_, i) => i);
  const chain = left.splice(0, 1);
  while (left.length > 0) {
    const [toLast, toFirst] = [chain[chain.length - 1], chain[0]].map((end) =>
      left.map((i) => Math.abs(matrix[end * size + i]) || 0),
    );
    const best = argMax([...toLast, ...toFirst]);
    if (best < toLast.length) chain.push(...left.splice(best, 1));
    else chain.unshift(...left.splice(best - toLast.length, 1));
  }
  return chain;
}
