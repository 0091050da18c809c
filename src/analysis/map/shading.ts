import { countBelow, countKeys, largest } from '../../core/arrays';
import { withoutGaps } from '../../core/statistics';
import { displayValue } from '../../table/cells';
import type { CategoryColumn } from '../../table/table';
import type { Recipe } from '../recipe/recipe';
import type { Stages } from '../stages';
import { drawableColumn } from './column-layout';
import type { Coloring, LegendEntry, Shade } from './results';

export interface Shading {
  legend: LegendEntry[];
  /** For each row of the space, its index into the legend. */
  entries: Int32Array;
}

/** As many as the palette has colours. */
const MOST_LEVELS = 10;
/** The shares of the rows at which a band ends. Of scores, only the high ones are worth telling apart. */
const EVEN_CUTS = [1, 2, 3, 4, 5, 6].map((i) => i / 7);
const TAIL_CUTS = [0.5, 0.75, 0.9, 0.95, 0.99, 0.999];
/** The bands' edges are found on about this many values; their ranges and counts are exact. */
const EDGE_SAMPLE = 50_000;

export function shadingOf(stages: Stages, recipe: Recipe, coloring: Coloring): Shading {
  if (coloring.kind !== 'column') {
    if (coloring.kind === 'score')
      return inBands(stages.scores(recipe).value.scores, TAIL_CUTS, (score) => Number(score.toPrecision(3)));
    const { labels, sizes } = stages.clusters(recipe).value;
    const clusters = Array.from(sizes, (_, i): Shade => ({ kind: 'cluster', cluster: i + 1 }));
    return counted(labels, clusters, { kind: 'cluster', cluster: 0 });
  }
  const column = drawableColumn(stages.table(recipe).value, coloring.column);
  const rows = new Float64Array(stages.prepared(recipe).value.rows);
  if ('values' in column) {
    const values = rows.map((row) => column.values[row]);
    return inBands(values, EVEN_CUTS, (value) => displayValue(column, value));
  }
  const codes = rows.map((row) => (column.codes[row] < 0 ? NaN : column.codes[row]));
  return column.type === 'ordinal'
    ? inBands(codes, EVEN_CUTS, (code) => column.levels[code])
    : byLevel(codes, column);
}

/** Commonest first. */
function byLevel(codes: Float64Array, { levels }: CategoryColumn): Shading {
  const kept = largest(countKeys(codes, levels.length), MOST_LEVELS);
  const keyOf = new Int32Array(levels.length).fill(kept.length);
  kept.forEach((code, key) => (keyOf[code] = key));
  const shades = kept.map((code): Shade => ({ kind: 'level', level: levels[code] }));
  const keys = codes.map((code) => (code >= 0 ? keyOf[code] : -1));
  return counted(keys, [...shades, { kind: 'other' }]);
}

function inBands(values: Float64Array, cuts: number[], display: (value: number) => number | string): Shading {
  const edges = bandEdges(withoutGaps(values), cuts);
  const ranges = [...edges, Infinity].map(() => ({ from: Infinity, to: -Infinity }));
  const keys = values.map((value) => {
    if (Number.isNaN(value)) return -1;
    const band = countBelow(edges, value);
    ranges[band].from = Math.min(ranges[band].from, value);
    ranges[band].to = Math.max(ranges[band].to, value);
    return band;
  });
  const used = ranges.filter(({ from, to }) => from <= to);
  const shades = used.map(({ from, to }, band): Shade => {
    return { kind: 'band', from: display(from), to: display(to), height: band / (used.length - 1 || 1) };
  });
  return counted(keys, shades);
}

/** The highest value of each band but the last. A few different values get a band each, however rare. */
function bandEdges(values: Float64Array, cuts: number[]): number[] {
  const few = new Set<number>();
  if (values.every((value) => few.add(value).size <= cuts.length + 1)) return [...few].sort((a, b) => a - b);
  const stride = Math.ceil(values.length / EDGE_SAMPLE);
  const sorted = values.filter((_, i) => i % stride === 0).sort();
  // Where most rows share the highest value, the last edge goes just below it.
  const last = Math.max(0, countBelow(sorted, sorted[sorted.length - 1]) - 1);
  return [...new Set(cuts.map((cut) => sorted[Math.min(last, Math.ceil(cut * sorted.length) - 1)]))];
}

/** A key is an index into `shades`, or -1 for `rest`. Shades without rows stay out of the legend. */
function counted(keys: ArrayLike<number>, shades: Shade[], rest: Shade = { kind: 'missing' }): Shading {
  const slots = new Int32Array(keys).map((key) => (key < 0 ? shades.length : key));
  const counts = countKeys(slots, shades.length + 1);
  const legend: LegendEntry[] = [];
  const entryOf = [...shades, rest].map((shade, slot) =>
    counts[slot] > 0 ? legend.push({ ...shade, count: counts[slot] }) - 1 : -1,
  );
  return { legend, entries: slots.map((slot) => entryOf[slot]) };
}
