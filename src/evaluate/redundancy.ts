import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import type { Notice } from '../core/notice';
import { listOf } from '../core/wording';
import type { Features } from '../space/features';
import type { FeatureColumn } from '../table/table';
import { type Association, associationMatrix, canAssociate } from './associations';

const NEARLY_ONE = 0.98;
/** With fewer rows, columns agree by chance. */
const LEAST_ROWS = 20;
const SAMPLE_ROWS = 1000;
/** In a wider table, near copies are the rule and no single one tips the balance. */
const MOST_COLUMNS = 100;

/** Points out columns that repeat an earlier one, and so count the same thing twice. */
export function redundancyNotices({ columns, rows }: Features, compute: Compute): Notice[] {
  if (rows.length < LEAST_ROWS || columns.length > MOST_COLUMNS) return [];
  const repeats = new Map<string, string>();
  const look = (among: FeatureColumn[], measure: Association): void => {
    const matrix = associationMatrix(among, rows, measure, compute, SAMPLE_ROWS);
    among.forEach(({ name }, i) => {
      const original = among.slice(0, i).find((_, j) => Math.abs(matrix[i * among.length + j]) >= NEARLY_ONE);
      if (original && !repeats.has(name)) repeats.set(name, t('{0} (like {1})', name, original.name));
    });
  };
  look(
    columns.filter((column) => canAssociate(column, 'correlation')),
    'correlation',
  );
  look(
    columns.filter((column) => 'codes' in column && column.levels.length < LEAST_ROWS),
    'nmi',
  );
  if (repeats.size === 0) return [];
  const message = t(
    'Some columns nearly repeat another, so the same thing counts twice: {0}.',
    listOf([...repeats.values()]),
  );
  return [{ code: 'redundant-columns', message }];
}
