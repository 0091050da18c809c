import { t } from '@vscode/l10n';
import { sampleIndices, seededRandom } from '../../../core/random';
import { formatCount } from '../../../core/wording';
import { copyOf } from '../../../space/footprint';
import { type Points, selectPoints } from '../../../space/points';
import { chooseClusterCount } from '../../choose-k';
import { clusterCountParameter, defineClustering, possibleClusterCount, tooManyRows } from '../../method';
import { emptyMeans } from '../../partition/centers';
import { linkUnits } from './link-units';
import { plotMap } from './plot-map';
import { trainMap } from './train-map';
import { matchUnits } from './units';

const [FEWEST_UNITS, MOST_UNITS] = [4, 400];
const UNITS_PER_CLUSTER = 4;
/** The values of all prototypes together, each of which has a share for every level. */
const [USUAL_VALUES, MOST_VALUES] = [2_000_000, 20_000_000];
/** In slots measured: to match every row once, and for one pass of training. */
const [MOST_WORK, PASS_WORK] = [1e11, 4e8];
const [FEWEST_TRAINED, MOST_TRAINED] = [1000, 20_000];

export const som = defineClustering({
  id: 'som',
  title: t('Self-organising map'),
  family: t('Model'),
  summary: t(
    'Lays the rows on a grid where neighbours are alike, and groups its units. Quick on large tables.',
  ),
  source: 'Kohonen 1982; Vesanto and Alhoniemi 2000',
  needs: 'coordinates',
  cost: { time: 'n d', memory: 'n' },
  parameters: {
    k: { ...clusterCountParameter, max: MOST_UNITS / UNITS_PER_CLUSTER },
    units: {
      type: 'integer',
      title: t('Units'),
      summary: t(
        'The most units that the grid may have. By default, five times the square root of the rows.',
      ),
      min: FEWEST_UNITS,
      max: MOST_UNITS,
    },
  },
  objection({ coordinates }, settings) {
    const unitCount = unitCountFor(coordinates, settings);
    if (unitCount * emptyMeans(coordinates, 0).width > MOST_VALUES) {
      return t('There are too many columns and categories for a map of {0} units. Use k-means.', unitCount);
    }
    const most = MOST_WORK / rowWork(coordinates, unitCount);
    return tooManyRows(t('the self-organising map'), coordinates.rowCount, most, t('k-means'));
  },
  footprint: ({ space }) => [
    { count: space.rowCount, shared: 20, plain: 16 },
    copyOf(space.coordinates, FEWEST_TRAINED),
  ],
  run({ space, seed, cached }, settings, compute) {
    const { coordinates } = space;
    const possible = settings.k === undefined ? undefined : possibleClusterCount(space, settings.k, compute);
    const notices = possible?.notices ?? [];
    const unitCount = unitCountFor(coordinates, settings);
    const affordable = Math.floor(PASS_WORK / rowWork(coordinates, unitCount));
    const trained = Math.max(FEWEST_TRAINED, Math.min(MOST_TRAINED, affordable));
    const { map, matches } = cached(['som', seed, unitCount], () =>
      compute.scratch(() => {
        const rows = sampleIndices(seededRandom(seed), space.rowCount, trained);
        const map = compute.phase(0, 0.3, () =>
          trainMap(selectPoints(coordinates, rows, compute), unitCount, seed, compute),
        );
        return {
          map,
          matches: compute.phase(0.3, 0.9, () => matchUnits(coordinates, map.prototypes, compute)),
        };
      }),
    );
    if (trained < space.rowCount) {
      const message = t(
        'The map was trained on a sample of {0} rows, and every row then went to its nearest unit.',
        formatCount(trained),
      );
      notices.push({ code: 'som-sample', message });
    }

    const { occupied, labelsAt } = compute.phase(0.9, 0.95, () =>
      linkUnits(coordinates, matches.units, map.prototypes.count, compute),
    );
    let sampled: Int32Array | undefined;
    const wanted =
      possible?.k ??
      compute.phase(0.95, 1, () =>
        chooseClusterCount(space, seed, compute, (sample, k) =>
          labelsAt((sampled ??= matchUnits(sample.coordinates, map.prototypes, compute).units), k),
        ),
      );
    const k = Math.min(wanted, occupied);
    if (k < wanted) {
      const message = t(
        'The rows fall on only {0} units of the map, so there are {0} clusters, not {1}. More units may part them.',
        k,
        wanted,
      );
      notices.push({ code: 'fewer-clusters', message });
    }
    const plot = plotMap(map, matches, coordinates);
    return { labels: labelsAt(matches.units, k), chosen: { k, units: unitCount }, plot, notices };
  },
});

function unitCountFor(points: Points, { k = 1, units }: { k?: number; units?: number }): number {
  const usual = Math.min(
    5 * Math.sqrt(points.rowCount),
    USUAL_VALUES / emptyMeans(points, 0).width,
    MOST_UNITS,
  );
  return units ?? Math.max(Math.round(usual), UNITS_PER_CLUSTER * k);
}

function rowWork({ stride }: Points, unitCount: number): number {
  return unitCount * (stride + 4);
}
