// What the panel asks for, view by view. Whatever is asked outside `time` would have been there already.
import { readFileSync } from 'node:fs';
import type { Content } from '../../../src/analysis/export/requests';
import type { Corner, Region } from '../../../src/analysis/map/results';
import type { Kind, Params, Reply } from '../../../src/analysis/protocol';
import type { Recipe } from '../../../src/analysis/recipe/recipe';
import type { RowQuery } from '../../../src/analysis/rows/results';
import { packRows } from '../../../src/analysis/selection';
import { indices } from '../../../src/core/arrays';
import type { Files } from './job';

export interface Panel {
  ask: <K extends Kind>(kind: K, params: Params<K>) => Promise<Reply<K>>;
  time: (step: string, work: () => Promise<unknown>) => Promise<void>;
  recipe: Recipe;
  rows: number;
  files: Files;
}

type RecipeKind = { [K in Kind]: { recipe: Recipe } extends Params<K> ? K : never }[Kind];

const coloring = { kind: 'cluster' } as const;

async function have({ ask, recipe }: Panel, ...kinds: RecipeKind[]) {
  for (const kind of kinds) await ask(kind, { recipe });
}

async function timeEach(panel: Panel, ...kinds: RecipeKind[]) {
  for (const kind of kinds) await panel.time(kind, () => have(panel, kind));
}

function step<K extends Kind>({ ask, time }: Panel, kind: K, params: Params<K>, variant?: string) {
  return time(variant ? `${kind}, ${variant}` : kind, () => ask(kind, params));
}

async function withPairs(panel: Panel): Promise<Panel> {
  const { ask, recipe, files } = panel;
  const { pairs } = await ask('newPairs', { recipe, source: { file: readFileSync(files.pairs) } });
  return { ...panel, recipe: { ...recipe, pairs } };
}

/** A legend's rows need the fit and nothing else, so the fixed cost of judging it doesn't hide its growth. */
async function fit(panel: Panel, entry: number | 'outliers') {
  await have(panel, 'table');
  await panel.time('', () => panel.ask('legendRows', { recipe: panel.recipe, coloring, entry }));
}

const everyOther = (rows: number) => packRows(indices(rows).filter((row) => row % 2 === 0));

export const SCRIPTS = {
  clusters: (panel: Panel) => fit(panel, 0),
  taughtClusters: async (panel: Panel) => fit(await withPairs(panel), 0),
  scores: (panel: Panel) => fit(panel, 'outliers'),

  async overview(panel: Panel) {
    await timeEach(panel, 'catalog', 'table', 'space', 'clustering', 'clusterMap', 'matrix');
    await timeEach(panel, 'outliers', 'map', 'objections');
  },

  async judging(panel: Panel) {
    await have(panel, 'clustering');
    await timeEach(panel, 'methodPlot', 'clusterDetails', 'stability', 'sweep', 'names');
    await step(panel, 'anchors', { recipe: panel.recipe, cluster: 0 });
  },

  async compare(panel: Panel) {
    await have(panel, 'clusterMap');
    await timeEach(panel, 'compare');
  },

  async matrix(panel: Panel) {
    const { ask, recipe, rows } = panel;
    const { id: matrixId, size, tileCells: cells } = await ask('matrix', { recipe });
    const all = { start: 0, end: size, step: Math.ceil(size / cells) };
    const few = { start: 0, end: 20, step: 1 };
    await ask('rowNames', { matrixId, rows: [0] });
    await step(panel, 'tile', { matrixId, tile: { top: 0, left: 0, step: all.step, cells } }, 'whole');
    await step(panel, 'tile', { matrixId, tile: { top: 0, left: 0, step: 1, cells } }, 'close');
    await step(panel, 'pair', { matrixId, top: 0, left: size - 1 });
    await step(panel, 'matrixDistances', { matrixId, down: few, across: few });
    await step(panel, 'matrixJoins', { matrixId, along: all });
    await step(panel, 'matrixNames', { matrixId, along: few });
    await step(panel, 'rowsInSpans', { matrixId, spans: [all] });
    await step(panel, 'rowsInBranch', { matrixId, join: size >> 1 });
    await step(panel, 'matrixPositions', { matrixId, rows: everyOther(rows) });
    await step(panel, 'similar', { matrixId, row: 0, count: 20 });
    for (const measure of ['correlation', 'nmi'] as const)
      await step(panel, 'columnMatrix', { recipe, measure }, measure);
    await timeEach(panel, 'valueMatrix');
    const { indices: columns, centers, spreads } = await ask('valueMatrix', { recipe });
    const scales = Array.from(columns, (index, i) => ({ index, center: centers[i], spread: spreads[i] }));
    await step(panel, 'valueShades', { matrixId, down: all, scales });
    await step(panel, 'matrixValues', { matrixId, down: few, columns: [...columns.subarray(0, 20)] });
  },

  async map(panel: Panel) {
    const { ask, recipe, rows } = panel;
    const { region } = await ask('map', { recipe });
    const drawing = { recipe, coloring, projection: { kind: 'pca' } } as const;
    for (const kind of ['mds', 'umap'] as const)
      await step(panel, 'chosenMap', { ...drawing, projection: { kind } }, kind);
    const projection = { kind: 'columns', x: 'x1', y: 'x2' } as const;
    await step(
      panel,
      'chosenMap',
      { recipe, projection, coloring: { kind: 'column', column: 'x2' } },
      'columns',
    );
    const middle = region.map(([from, to]) => [from / 2, to / 2]) as Region;
    await step(panel, 'mapRegion', { ...drawing, region: middle, selected: everyOther(rows) });
    const corners = Array.from({ length: 300 }, (_, i): Corner => {
      const angle = (2 * Math.PI * i) / 300;
      return [middle[0][1] * Math.cos(angle), middle[1][1] * Math.sin(angle)];
    });
    await step(panel, 'lassoRows', { ...drawing, corners });
    await step(panel, 'mapCells', { recipe, row: 0, columns: ['x1', 'x2'] });
  },

  async rows(panel: Panel) {
    const { recipe, rows } = panel;
    await have(panel, 'table', 'clustering', 'outliers');
    await step(panel, 'fieldWidths', {});
    const queries: Record<string, RowQuery> = {
      plain: { filter: {} },
      sorted: { filter: {}, sort: { by: 1, descending: true } },
      'by score': { filter: { cluster: 1 }, sort: { by: 'score', descending: true } },
      searched: { filter: { text: '12' } },
    };
    const [positions, fields] = [40, 12].map((end) => ({ start: 0, end }));
    for (const [name, query] of Object.entries(queries))
      await step(panel, 'rowPage', { query, positions, fields }, name);
    await step(panel, 'rowPosition', { query: queries.sorted, row: rows - 1 });
    await step(panel, 'rowsAt', { query: queries.sorted, positions: { start: 0, end: rows } });
    await step(panel, 'matchingRows', { filter: { flagged: true } });
    await step(panel, 'describeSelection', { recipe, rows: everyOther(rows), withClusters: true });
    await step(panel, 'explainRow', { recipe, row: 0 });
    await timeEach(panel, 'faults', 'marks');
    await step(panel, 'similarLines', { recipe, row: 0, count: 20 });
    await step(panel, 'outlierNote', { recipe, row: 0 });
  },

  async teach(untaught: Panel) {
    await have(untaught, 'clustering');
    await step(untaught, 'question', { recipe: untaught.recipe, skipped: [] }, 'first');
    await step(untaught, 'newPairs', { recipe: untaught.recipe, source: { column: 'class' } });
    const panel = await withPairs(untaught);
    await step(panel, 'question', { recipe: panel.recipe, skipped: [] }, 'later');
    await timeEach(panel, 'teaching', 'classification');
  },

  async export(panel: Panel) {
    const { recipe, rows, files } = panel;
    await have(panel, 'clustering', 'outliers', 'matrix', 'map');
    const output = { path: files.out, heading: { fileName: 'table.csv' } };
    const contents: Content[] = [
      { kind: 'results' },
      { kind: 'filled' },
      { kind: 'report' },
      { kind: 'distances', rows: everyOther(Math.min(rows, 2000)) },
    ];
    for (const content of contents) await step(panel, 'export', { recipe, content, output }, content.kind);
  },
};
