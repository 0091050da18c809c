import { indices, indicesWhere } from '../../core/arrays';
import { countGaps, type Features } from '../../space/features';
import { aFewOf } from '../../space/scaling';

/**
 * The space's rows that have at least half of their cells. Rows that were mostly left blank are alike only in
 * that, and would make the strongest cluster. But a few do no harm, and in a sparse table they are the rule.
 */
export function findRespondents({ columns, rows }: Features): Int32Array {
  const gaps = countGaps(columns);
  const respondents = indicesWhere(rows.length, (row) => 2 * gaps[rows[row]] <= columns.length);
  const blankCount = rows.length - respondents.length;
  return blankCount > aFewOf(rows.length) && blankCount < respondents.length
    ? respondents
    : indices(rows.length);
}
