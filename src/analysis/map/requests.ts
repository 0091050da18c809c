import { TypedFastBitSet } from 'typedfastbitset';
import { indicesWhere } from '../../core/arrays';
import { valueAt } from '../../table/cells';
import type { Recipe } from '../recipe/recipe';
import { flagRows } from '../outliers/scoring';
import { packRows, type RowBits } from '../selection';
import type { Session } from '../session';
import { drawableColumn } from './column-layout';
import { type Layout, layoutOf } from './layout';
import { regionOf, rowsInLasso, rowsWithin, thinOut } from './regions';
import type { Coloring, Corner, MapPoints, MapResult, Projection, Region } from './results';
import { type Shading, shadingOf } from './shading';

interface Drawing {
  recipe: Recipe;
  projection: Projection;
  coloring: Coloring;
}

export interface MapRequests {
  /** Principal components, coloured by cluster. */
  map(params: { recipe: Recipe }): MapResult;
  /** The same without the outliers' rings, whose scores take longer than the clusters themselves. */
  clusterMap(params: { recipe: Recipe }): MapResult;
  chosenMap(params: Drawing): MapResult;
  /** A closer look at a map whose points are a sample. It favours the selected rows. */
  mapRegion(params: Drawing & { region: Region; selected?: RowBits }): MapPoints;
  /** Of all rows, drawn or not. */
  lassoRows(params: { recipe: Recipe; projection: Projection; corners: Corner[] }): RowBits;
  legendRows(params: { recipe: Recipe; coloring: Coloring; entry: number | 'outliers' }): RowBits;
  mapCells(params: {
    recipe: Recipe;
    row: number;
    columns: string[];
  }): { column: string; value: number | string | null }[];
}

const PLAIN = { projection: { kind: 'pca' }, coloring: { kind: 'cluster' } } as const;

export function mapRequests({ stages }: Session): MapRequests {
  const tableRows = (recipe: Recipe): Int32Array => stages.prepared(recipe).value.rows;

  function outliers(recipe: Recipe): Int32Array {
    if (tableRows(recipe).length < 3) return new Int32Array();
    return flagRows(stages.scores(recipe).value, recipe.outliers).rows;
  }

  function asBits(recipe: Recipe, rows: Int32Array): RowBits {
    const inTable = tableRows(recipe);
    return packRows(rows.map((row) => inTable[row]));
  }

  function pointsIn(
    recipe: Recipe,
    { places, entries }: Layout & Shading,
    region: Region,
    flagged: Int32Array,
    selected: RowBits = new Uint32Array(),
  ): MapPoints {
    const [inTable, { labels }] = [tableRows(recipe), stages.clusters(recipe).value];
    const [rings, selection] = [new TypedFastBitSet(flagged), TypedFastBitSet.fromWords(selected)];
    const within = rowsWithin(places, region);
    const shown = thinOut(places, within, region, [
      (row) => rings.has(row),
      (row) => selection.has(inTable[row]),
    ]);
    return {
      total: within.length,
      rows: shown.map((row) => inTable[row]),
      x: Float64Array.from(shown, (row) => places[2 * row]),
      y: Float64Array.from(shown, (row) => places[2 * row + 1]),
      clusters: shown.map((row) => labels[row] + 1),
      entries: shown.map((row) => entries[row]),
      flagged: Uint8Array.from(shown, (row) => Number(rings.has(row))),
    };
  }

  function paint({ recipe, projection, coloring }: Drawing): Layout & Shading {
    return { ...layoutOf(stages, recipe, projection), ...shadingOf(stages, recipe, coloring) };
  }

  function draw(drawing: Drawing, flagged: Int32Array): MapResult {
    const { recipe, projection, coloring } = drawing;
    const painted = paint(drawing);
    const { axes, loadings, legend, notices } = painted;
    const region = regionOf(painted.places);
    const points = pointsIn(recipe, painted, region, flagged);
    return { projection, coloring, axes, region, loadings, legend, points, notices };
  }

  return {
    map: ({ recipe }) => draw({ recipe, ...PLAIN }, outliers(recipe)),
    clusterMap: ({ recipe }) => draw({ recipe, ...PLAIN }, new Int32Array()),
    chosenMap: (drawing) => draw(drawing, outliers(drawing.recipe)),
    mapRegion: ({ region, selected, ...drawing }) =>
      pointsIn(drawing.recipe, paint(drawing), region, outliers(drawing.recipe), selected),
    lassoRows: ({ recipe, projection, corners }) =>
      asBits(recipe, rowsInLasso(layoutOf(stages, recipe, projection).places, corners)),
    legendRows({ recipe, coloring, entry }) {
      if (entry === 'outliers') return asBits(recipe, outliers(recipe));
      const { entries } = shadingOf(stages, recipe, coloring);
      const rows = indicesWhere(entries.length, (row) => entries[row] === entry);
      return asBits(recipe, rows);
    },
    mapCells({ recipe, row, columns }) {
      const table = stages.table(recipe).value;
      return columns.map((column) => ({ column, value: valueAt(drawableColumn(table, column), row) }));
    },
  };
}
