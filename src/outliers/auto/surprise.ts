// How unexpected a category is: by itself, or beside the row's value in a column that usually predicts it.
import type { Compute } from '../../compute/compute';
import { argMax, countBelow, largest } from '../../core/arrays';
import { quantileInPlace, withoutGaps } from '../../core/statistics';
import { linesOf } from '../../space/eigen';
import type { Points } from '../../space/points';
import { slotValues } from '../../space/slots';
import type { CellSlots } from './cells';

/** Reads a slot as a whole number from 0: its category, or which of the `edges` it lies beyond. */
interface Coder {
  position: number;
  count: number;
  edges?: number[];
}

/** One line for each code of `given`: each level's surprise, and the level that is expected. */
interface Forecast {
  given?: Coder;
  surprises: Float64Array;
  usual: Int32Array;
}

export interface CategoryModel {
  coder: Coder;
  forecasts: Forecast[];
}

const BINS = 5;
const PREDICTORS = 3;
const MOST_CANDIDATES = 60;
const MOST_TABLE_CELLS = 20_000;
/** In a large table there is always something rarer, which shouldn't outrank a wild number. */
const MOST_SURPRISE = 7;

/** A model for each slot that holds a category, from a sample of the points. */
export function modelCategories(
  slots: CellSlots,
  sample: Points,
  compute: Compute,
): Map<number, CategoryModel> {
  const coded = new Map<number, Coded>();
  const codedAt = (position: number): Coded => {
    const axis = slots[position];
    if (!coded.has(position))
      coded.set(position, codeSlot(sample, position, axis && 'codes' in axis ? axis.levelCount : undefined));
    return coded.get(position) as Coded;
  };
  const used = slots.flatMap((slot, position) => (slot ? [position] : []));
  const candidates = used.slice(-MOST_CANDIDATES).map(codedAt);

  const models = new Map<number, CategoryModel>();
  for (const [position, axis] of slots.entries()) {
    if (!axis || !('codes' in axis)) continue;
    compute.progress(position / slots.length);
    const own = codedAt(position);
    const tables = (used.length > 5 * MOST_CANDIDATES ? [] : candidates)
      .filter((other) => other !== own && other.coder.count * own.coder.count <= MOST_TABLE_CELLS)
      .map((other) => forecast(own, other));
    const best = largest(
      tables.map(({ entropy }) => -entropy),
      PREDICTORS,
    ).map((i) => tables[i]);
    models.set(position, { coder: own.coder, forecasts: [forecast(own), ...best] });
  }
  return models;
}

/** The largest surprise of a point's level, in nats, and the level that was expected instead. */
export function surpriseAt(
  { coder, forecasts }: CategoryModel,
  values: Float64Array,
  at: number,
): { surprise: number; usual: number } {
  const level = codeOf(coder, values[at + coder.position]);
  let surprise = 0;
  let usual = level;
  for (const { given, surprises, usual: usuals } of level < 0 ? [] : forecasts) {
    const line = given ? codeOf(given, values[at + given.position]) : 0;
    if (line < 0 || surprises[line * coder.count + level] <= surprise) continue;
    surprise = surprises[line * coder.count + level];
    usual = usuals[line];
  }
  return { surprise, usual };
}

interface Coded {
  coder: Coder;
  codes: Int32Array;
}

function codeSlot(sample: Points, position: number, levelCount: number | undefined): Coded {
  const values = slotValues(sample, position);
  const present = withoutGaps(values);
  const binEdges = (): number[] =>
    Array.from({ length: BINS - 1 }, (_, i) =>
      present.length > 0 ? quantileInPlace(present, (i + 1) / BINS) : 0,
    );
  // A category of two levels sits among the numbers, as 0 and something above it.
  const edges = position >= sample.numberWidth ? undefined : levelCount ? [0] : binEdges();
  const coder = { position, count: edges ? edges.length + 1 : (levelCount ?? 0), edges };
  const codes = new Int32Array(values.length);
  for (let row = 0; row < codes.length; row++) codes[row] = codeOf(coder, values[row]);
  return { coder, codes };
}

function codeOf({ edges }: Coder, value: number): number {
  return Number.isNaN(value) ? -1 : edges ? countBelow(edges, value) : value;
}

/** A surprise is measured above the entropy, so that being one of many equally rare levels is none. */
function forecast(own: Coded, other?: Coded): Forecast & { entropy: number } {
  const counts = new Float64Array((other?.coder.count ?? 1) * own.coder.count);
  for (let row = 0; row < own.codes.length; row++) {
    const level = own.codes[row];
    const line = other ? other.codes[row] : 0;
    if (level >= 0 && line >= 0) counts[line * own.coder.count + level]++;
  }
  const lines = linesOf(counts, own.coder.count);
  const usual = Int32Array.from(lines, (line) => argMax(line));
  let [information, seen] = [0, 0];
  for (const line of lines) {
    const total = line.reduce((sum, count) => sum + count);
    const entropy = line.reduce(
      (sum, count) => (count > 0 ? sum - (count / total) * Math.log(count / total) : sum),
      0,
    );
    line.forEach(
      (count, level) =>
        (line[level] = Math.min(MOST_SURPRISE, Math.log(total / Math.max(1, count)) - entropy)),
    );
    // Each line costs as if it had a few rows more that it knew nothing about, or many tiny lines would win.
    information += total * entropy + (total > 0 ? Math.log(own.coder.count) : 0);
    seen += total;
  }
  return { given: other?.coder, surprises: counts, usual, entropy: information / seen };
}
