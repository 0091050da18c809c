import type { Compute } from '../../compute/compute';
import { Measure } from '../../compute/kernels/layout';
import { sampleIndices, seededRandom, shuffle } from '../../core/random';
import { quantile } from '../../core/statistics';
import { countGaps, type Features } from '../../space/features';
import { type Points, selectPoints } from '../../space/points';
import { subspace } from '../../space/space';
import type { OutlierInput } from '../method';
import { type Cells, encodeCells } from './cells';
import { type MissModel, modelMisses } from './misses';
import { type CategoryModel, modelCategories } from './surprise';

/** What a cell should be, given the rest of its row: the model behind the default score and every reason. */
export interface Expectations {
  cells: Cells;
  /** The rows that others are compared with, and their cells. */
  references: Int32Array;
  referenceCells: Points;
  /** How many of them make a row's company. */
  companySize: number;
  misses: MissModel;
  categories: (CategoryModel | undefined)[];
}

const MOST_REFERENCES = 3000;
const FEWEST_REFERENCES = 300;
/** Rows times references times columns: the references thin out as the table grows, and the time stays linear. */
const BUDGET = 1.5e9;
const CATEGORY_SAMPLE = 10_000;

export function expectationsOf({ features, seed, cached }: OutlierInput, compute: Compute): Expectations {
  return cached(['expectations', seed], () => fitExpectations(features, seed, compute));
}

function fitExpectations(features: Features, seed: number, compute: Compute): Expectations {
  const cells = encodeCells(features, compute);
  const { points, rowCount } = cells.space;
  // Passing over missing cells makes a distance about twice as dear.
  const budget = cells.space.measure === Measure.Gower ? BUDGET / 2 : BUDGET;
  const wanted = Math.min(
    MOST_REFERENCES,
    Math.max(FEWEST_REFERENCES, Math.floor(budget / (rowCount * points.stride))),
  );
  const references = chooseReferences(features, wanted, seed);
  const space = subspace(cells.space, references, compute);
  const companySize = Math.min(
    references.length - 1,
    20,
    Math.max(3, Math.round(Math.sqrt(references.length) / 1.6)),
  );

  const isNumber = cells.slots.map((slot) => slot !== undefined && 'scale' in slot.axis);
  const misses = modelMisses(space, isNumber, companySize, compute);
  const categories = compute.scratch(() =>
    modelCategories(
      cells,
      selectPoints(points, sampleIndices(seededRandom(seed), rowCount, CATEGORY_SAMPLE), compute),
    ),
  );
  return {
    cells,
    references,
    referenceCells: space.points,
    companySize,
    misses,
    categories,
  };
}

/** A sample in random order, from the more complete rows: one with few cells is near everything. */
function chooseReferences({ columns, rows }: Features, wanted: number, seed: number): Int32Array {
  const random = seededRandom(seed);
  const gaps = countGaps(columns);
  const pool = shuffle(random, sampleIndices(random, rows.length, 2 * wanted));
  const allowed =
    quantile(
      pool.map((row) => gaps[rows[row]]),
      0.5,
    ) + Math.floor(columns.length / 10);
  const complete = pool.filter((row) => gaps[rows[row]] <= allowed);
  return (complete.length < 20 ? pool : complete).slice(0, wanted);
}
