import type { Compute } from '../../compute/compute';
import { roundUpToEven } from '../../core/arrays';
import { sampleIndices, seededRandom, shuffle } from '../../core/random';
import { quantile } from '../../core/statistics';
import { countGaps, type Features } from '../../space/features';
import type { Points } from '../../space/points';
import type { OutlierInput } from '../method';
import type { Standards } from './cell-judge';
import { type CellCoding, type CellSlots, encodeCells, fitCellCoding, slotsOf } from './cells';
import { modelMisses } from './misses';
import { type CategoryModel, modelCategories } from './surprise';

/** What a cell should be, given the rest of its row: the model behind the default score and every reason. */
export interface Expectations {
  coding: CellCoding;
  slots: CellSlots;
  /** The row of the space behind each row of the standards' sample. */
  references: Int32Array;
  standards: Standards;
}

const MOST_REFERENCES = 3000;
export const FEWEST_REFERENCES = 300;
/** Rows times references times columns: the references thin out as the table grows, and the time stays linear. */
const BUDGET = 1.5e9;
const CATEGORY_SAMPLE = 10_000;

export function expectationsOf({ features, seed, cached }: OutlierInput, compute: Compute): Expectations {
  return cached(['expectations', seed], () => fitExpectations(features, seed, compute));
}

function fitExpectations(features: Features, seed: number, compute: Compute): Expectations {
  const rowCount = features.rows.length;
  const coding = compute.phase(0, 0.5, () => fitCellCoding(features, compute));
  // Passing over missing cells makes a distance about twice as dear.
  const budget = coding.hasGaps ? BUDGET / 2 : BUDGET;
  const affordable = Math.floor(budget / (rowCount * roundUpToEven(coding.axes.length)));
  const references = chooseReferences(
    features,
    Math.min(MOST_REFERENCES, Math.max(FEWEST_REFERENCES, affordable)),
    seed,
  );
  const { points, ruler } = compute.phase(0.5, 0.55, () => encodeCells(coding, references, compute));
  const sample = { points, ruler, isCells: true };
  const slots = slotsOf(coding, points);
  const companySize = Math.min(
    references.length - 1,
    20,
    Math.max(3, Math.round(Math.sqrt(references.length) / 1.6)),
  );

  const isNumber = slots.map((axis) => axis !== undefined && 'scale' in axis);
  const misses = compute.phase(0.55, 0.9, () => modelMisses(sample, isNumber, companySize, compute));
  const manyCells = (): Points =>
    references.length === rowCount
      ? points
      : encodeCells(coding, sampleIndices(seededRandom(seed), rowCount, CATEGORY_SAMPLE), compute).points;
  const categories = coding.axes.some((axis) => 'codes' in axis)
    ? compute.phase(0.9, 1, () => compute.scratch(() => modelCategories(slots, manyCells(), compute)))
    : new Map<number, CategoryModel>();
  return { coding, slots, references, standards: { sample, companySize, misses, categories } };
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
