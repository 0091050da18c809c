// What a concept knows of its rows, and how well that predicts their cells.
import { mean, standardDeviation } from '../../../core/statistics';
import type { Points } from '../../../space/points';
import { describeSlots, slotValues } from '../../../space/slots';

/** How points are read as attributes. A row's `cells` are its numbers in standard deviations, then its levels' tallies. */
export interface Attributes {
  numbers: { position: number; center: number; spread: number }[];
  /** `firstValue` is set for a number of two values. `start` is the tally of the first level. */
  categories: { position: number; firstValue?: number; start: number }[];
  /** One a cell. */
  weights: Float64Array;
  tallyCount: number;
  acuity: number;
}

export interface Concept {
  size: number;
  /** Each number's sum and sum of squares, then each level's count. */
  tallies: Float64Array;
  /** The weighted sum of the levels' squared counts. */
  matches: number;
  /** How many of its rows' cells one can expect to guess, knowing that they belong to it. */
  guesses: number;
  children: Concept[];
}

/** Rarer levels than these predict nothing, so that one column of many levels can't fill the memory. */
const MOST_LEVELS = 128;
const RARE = -1;
/** The integral of the squared standard normal density. */
const NORMAL_MATCH = 1 / (2 * Math.sqrt(Math.PI));

/** Category utility is blind to scale, so an attribute is weighted by its part in the points' squared distances. */
export function describeAttributes(points: Points, acuity: number): Attributes {
  const numbers: Attributes['numbers'] = [];
  const categories: Attributes['categories'] = [];
  const slots = describeSlots(points);
  const weights: number[] = [];
  for (const { position } of slots.filter(({ levels }) => !levels)) {
    const values = slotValues(points, position);
    const spread = standardDeviation(values) || 1;
    numbers.push({ position, center: mean(values), spread });
    weights.push(spread ** 2);
  }
  let tallyCount = 2 * numbers.length;
  for (const { position, firstValue, levels } of slots) {
    if (!levels) continue;
    categories.push({ position, firstValue, start: tallyCount });
    weights.push(levels.mismatch ** 2 / 2);
    tallyCount += Math.min(levels.levelCount, MOST_LEVELS);
  }
  const usual = mean(weights) || 1;
  return { numbers, categories, weights: Float64Array.from(weights, (w) => w / usual), tallyCount, acuity };
}

export function readCells(
  { numbers, categories }: Attributes,
  { values, stride }: Points,
  row: number,
  cells: Float64Array,
): Float64Array {
  let cell = 0;
  for (const { position, center, spread } of numbers)
    cells[cell++] = (values[row * stride + position] - center) / spread;
  for (const { position, firstValue, start } of categories) {
    const value = values[row * stride + position];
    const level = firstValue === undefined ? value : Number(value !== firstValue);
    cells[cell++] = level < MOST_LEVELS ? start + level : RARE;
  }
  return cells;
}

export function emptyConcept({ tallyCount }: Attributes): Concept {
  return { size: 0, tallies: new Float64Array(tallyCount), matches: 0, guesses: 0, children: [] };
}

/** What the concept's `guesses` would be with one more row. */
export function guessesWith(attributes: Attributes, concept: Concept, cells: Float64Array): number {
  const { numbers, weights, acuity } = attributes;
  const { tallies } = concept;
  const size = concept.size + 1;
  let guesses = matchesWith(attributes, concept, cells) / size;
  for (let i = 0; i < numbers.length; i++) {
    const value = cells[i];
    guesses +=
      weights[i] * numberGuesses(size, tallies[2 * i] + value, tallies[2 * i + 1] + value * value, acuity);
  }
  return guesses;
}

/** `guesses` spares working them out again. */
export function addRow(
  attributes: Attributes,
  concept: Concept,
  cells: Float64Array,
  guesses = guessesWith(attributes, concept, cells),
): Concept {
  const { tallies } = concept;
  const numberCount = attributes.numbers.length;
  concept.guesses = guesses;
  concept.matches = matchesWith(attributes, concept, cells);
  concept.size++;
  for (let i = 0; i < numberCount; i++) {
    tallies[2 * i] += cells[i];
    tallies[2 * i + 1] += cells[i] * cells[i];
  }
  for (let i = numberCount; i < cells.length; i++) if (cells[i] !== RARE) tallies[cells[i]]++;
  return concept;
}

/** Makes `union` the childless concept of the rows of `a` and `b`; with a `sign` of -1, of those of `a` less `b`'s. */
export function combine(
  attributes: Attributes,
  a: Concept,
  b: Concept,
  sign: 1 | -1,
  union: Concept,
): Concept {
  const { numbers, categories, weights, acuity } = attributes;
  const { tallies } = union;
  const size = a.size + sign * b.size;
  for (let i = 0; i < tallies.length; i++) tallies[i] = a.tallies[i] + sign * b.tallies[i];
  let matches = 0;
  for (let i = 0; i < categories.length; i++) {
    const end = i + 1 < categories.length ? categories[i + 1].start : tallies.length;
    let squares = 0;
    for (let level = categories[i].start; level < end; level++) squares += tallies[level] * tallies[level];
    matches += weights[numbers.length + i] * squares;
  }
  let guesses = matches / size;
  for (let i = 0; i < numbers.length; i++)
    guesses += weights[i] * numberGuesses(size, tallies[2 * i], tallies[2 * i + 1], acuity);
  union.size = size;
  union.matches = matches;
  union.guesses = guesses;
  return union;
}

/** The guesses that a row gains from knowing which of `count` parts it is in, for each part (Gluck and Corter 1985). */
export function categoryUtility(whole: Concept, partsGuesses: number, count: number): number {
  return (partsGuesses - whole.guesses) / whole.size / count;
}

export function totalGuesses(concepts: Concept[]): number {
  return concepts.reduce((total, { guesses }) => total + guesses, 0);
}

function matchesWith(
  { numbers, weights }: Attributes,
  { tallies, matches }: Concept,
  cells: Float64Array,
): number {
  for (let i = numbers.length; i < cells.length; i++)
    if (cells[i] !== RARE) matches += weights[i] * (2 * tallies[cells[i]] + 1);
  return matches;
}

/**
 * CLASSIT's 1 / (2√π σ) for each row. The acuity is added to σ as noise and is not a floor: under a floor, a large,
 * tight concept takes in any row at no cost.
 */
function numberGuesses(size: number, sum: number, squares: number, acuity: number): number {
  return (NORMAL_MATCH * size * size) / Math.sqrt(size * (squares + size * acuity * acuity) - sum * sum);
}
