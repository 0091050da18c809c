import { t } from '@vscode/l10n';
import { standardDeviation } from '../../core/statistics';
import { defineClustering, restartsParameter, tooManyRows } from '../method';
import { competingRows, kmeans } from '../partition/kmeans';
import {
  clusterByMixture,
  componentCountParameter,
  mixtureFootprint,
  type MixtureKind,
} from './mixture-search';

/** Each class adds this share of a column's variance to its own, so that a heap of ties can't outvote the categories. */
const ADDED_VARIANCE = 0.1;
/** Rows × classes × slots × starts that take about a minute. */
const MOST_WORK = 2e9;

/** Within a class every column is independent of the rest: a number is Gaussian, and a category multinomial. */
export const LATENT_CLASSES: MixtureKind = {
  covariance: 'diag',
  addedVariance: (column) => ADDED_VARIANCE * (standardDeviation(column) ** 2 || 1),
  maxPasses: 100,
  tolerance: 1e-5,
};

export const latentClass = defineClustering({
  id: 'latent-class',
  title: t('Latent classes'),
  family: t('Model'),
  summary: t('Overlapping groups in categories, or in categories and numbers, such as answers to a survey.'),
  source: 'Lazarsfeld and Henry 1968; Hunt and Jorgensen 1999',
  needs: 'coordinates',
  cost: { time: 'n d k', memory: 'n k' },
  parameters: { k: componentCountParameter, restarts: restartsParameter },
  objection({ rowCount, coordinates }, { k = 2, restarts }) {
    // Fewer starts save time, but not the memory for each row's share in each class.
    const most = MOST_WORK / (k * (coordinates.stride + 4) * Math.max(restarts, restartsParameter.default));
    return competingRows(k) > most
      ? tooManyRows(t('Latent classes'), rowCount, most, kmeans.title)
      : undefined;
  },
  footprint: ({ space }, { k }) => mixtureFootprint(space.coordinates, LATENT_CLASSES.covariance, k),
  run: (input, settings, compute) => clusterByMixture(input, LATENT_CLASSES, settings, compute),
});
