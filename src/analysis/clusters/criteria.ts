import { t } from '@vscode/l10n';
import type { Criterion } from './results';

const lower = (title: string, summary: string): Described => ({ title, summary, better: 'lower' });
const higher = (title: string, summary: string): Described => ({ title, summary, better: 'higher' });
type Described = Omit<Criterion, 'id' | 'value'>;

const CRITERIA = {
  silhouette: higher(
    t('Silhouette'),
    t('How much nearer rows are to their own cluster than to the next, from -1 to 1.'),
  ),
  calinskiHarabasz: higher(t('Calinski-Harabasz'), t('The variance between clusters over that within them.')),
  daviesBouldin: lower(t('Davies-Bouldin'), t('How much each cluster overlaps its closest rival.')),
  dbcv: higher(
    t('DBCV'),
    t('Density inside clusters against density between them, from -1 to 1. Suits any shape.'),
  ),
  bic: lower(
    t('BIC'),
    t('The misfit of a mixture with one component a cluster, plus a charge for each parameter.'),
  ),
  gap: higher(
    t('Gap statistic'),
    t('How much tighter the clusters are than cuts through evenly spread rows.'),
  ),
  sumOfSquares: lower(
    t('Sum of squared errors'),
    t("The squared distances of rows from their cluster's mean."),
  ),
  pairwiseSquared: lower(
    t('Pairwise, mean square'),
    t('From the pairs in each cluster. With Euclidean distance it is the sum of squared errors.'),
  ),
  pairwiseMean: lower(t('Pairwise, mean'), t("Half of each cluster's size times its mean distance, summed.")),
  pairwiseMedian: lower(
    t('Pairwise, median'),
    t("Half of each cluster's size times its median distance, summed."),
  ),
  pairwiseMaximum: lower(
    t('Pairwise, maximum'),
    t("Half of each cluster's size times its diameter, summed."),
  ),
  withinTrace: lower(t('Trace of Sw'), t('The scatter within clusters, summed over the columns.')),
  withinLogDeterminant: lower(
    t('Log determinant of Sw'),
    t("The volume of the scatter within clusters. It ranks results alike whatever the columns' units."),
  ),
  traceRatio: higher(t('Trace of Sw⁻¹Sb'), t('The scatter between clusters, in units of that within them.')),
};

export type CriterionId = keyof typeof CRITERIA;

export function describeCriterion(id: CriterionId): Omit<Criterion, 'value'> {
  return { id, ...CRITERIA[id] };
}

export function listCriteria(values: Record<CriterionId, number>): Criterion[] {
  return (Object.keys(CRITERIA) as CriterionId[]).map((id) => ({
    ...describeCriterion(id),
    value: orNull(values[id]),
  }));
}

/** Results say null where the arithmetic says NaN. */
export function orNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}
