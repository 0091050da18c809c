import { t } from '@vscode/l10n';
import type { ComparedMethod, CompareResult } from '../../../src/analysis/clusters/results';
import { formatCount, formatIndex, formatMeasure } from '../../format';

const MOST_NOISE = 0.1;

/** A column of the comparison. */
export interface Figure {
  title: string;
  hint: string;
  of: (method: ComparedMethod) => number | null;
  format: (value: number) => string;
  better?: 'higher' | 'lower';
}

export function figures(labelColumn?: string): Figure[] {
  const index = { format: formatIndex, better: 'higher' } as const;
  const agreement: Figure = {
    ...index,
    title: t('Agreement'),
    hint: t('With {0}, by the adjusted Rand index: 1 is fully, 0 is chance.', labelColumn ?? ''),
    of: ({ agreement }) => agreement?.ari ?? null,
  };
  return [
    { title: t('k'), hint: t('The number of clusters.'), of: ({ k }) => k, format: formatCount },
    ...(labelColumn === undefined ? [] : [agreement]),
    {
      ...index,
      title: t('Silhouette'),
      hint: t('Up to 1. Favours round clusters that lie apart.'),
      of: ({ quality }) => quality.silhouette,
    },
    {
      ...index,
      title: t('Stability'),
      hint: t('Up to 1. How well the clusters are found again on other samples of the rows.'),
      of: ({ stability }) => stability,
    },
    {
      ...index,
      title: t('DBCV'),
      hint: t('Up to 1. Favours dense clusters of any shape.'),
      of: ({ quality }) => quality.dbcv,
    },
    {
      title: t('CH'),
      hint: t('Calinski-Harabasz: spread between clusters over spread within. Higher is better.'),
      of: ({ quality }) => quality.calinskiHarabasz,
      format: formatMeasure,
      better: 'higher',
    },
    {
      ...index,
      title: t('DB'),
      hint: t('Davies-Bouldin: how much each cluster resembles its nearest. Lower is better.'),
      of: ({ quality }) => quality.daviesBouldin,
      better: 'lower',
    },
    {
      title: t('Time'),
      hint: t('How long the method took here.'),
      of: ({ milliseconds }) => milliseconds,
      format: (value) => t('{0} ms', formatCount(Math.ceil(value))),
    },
  ];
}

/** Rising for 1, falling for -1. A method without the figure comes last either way. */
export function sortedBy(
  methods: ComparedMethod[],
  { of }: Pick<Figure, 'of'>,
  direction: number,
): ComparedMethod[] {
  return methods.toSorted((first, second) => {
    const [a, b] = [of(first), of(second)];
    return a === null || b === null ? Number(a === null) - Number(b === null) : direction * (a - b);
  });
}

/** An index ignores noise, so a method that calls many rows noise scores well on the easy rest. */
export function bestValue({ results, rowCount }: CompareResult, figure: Figure): number | null {
  const contenders = results.filter(({ noise }) => noise <= MOST_NOISE * rowCount);
  const best = sortedBy(contenders, figure, bestFirst(figure)).at(0);
  return best && figure.better ? figure.of(best) : null;
}

export function bestFirst({ better }: Figure): number {
  return better === 'higher' ? -1 : 1;
}
