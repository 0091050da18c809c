// What a report holds: the replies that its components will ask for, cut down to what it shows.
import { version } from '../../../package.json';
import type { Compute } from '../../compute/compute';
import { failureFrom, InputError } from '../../core/errors';
import type { ColumnSummary } from '../../table/summary';
import { describeCatalog } from '../catalog';
import { mapRequests } from '../map/requests';
import { matrixRequests } from '../matrix/requests';
import { type Snapshot, tile } from '../matrix/tiles';
import { nameClusters } from '../names/naming';
import type { Kind, Outcome } from '../protocol';
import type { Recipe } from '../recipe/recipe';
import type { Session } from '../session';

export interface Recording {
  version: string;
  /** Without the pairs and the names' anchors, which stand for rows that the report may not show. */
  recipe: Recipe;
  pairCount: number;
  columns: Pick<ColumnSummary, 'name' | 'type' | 'role' | 'reason' | 'weight'>[];
  replies: Partial<Record<Kind, Outcome>>;
  /** The whole matrix as one tile, from which the page cuts the tiles that it is asked for. */
  picture?: { step: number; cells: number; bytes: Uint8Array };
}

/** The heatmap draws at most this many tiles across, so its note on sampling is true of the recorded picture. */
const TILES_ACROSS = 8;
const MOST_TILE_CELLS = 128;

export function recordReport(session: Session, recipe: Recipe): Recording {
  const { columns, ...table } = session.table(recipe);
  const space = session.space(recipe);
  const naming = attempt(() => nameClusters(session.stages, recipe)).value;
  const names = (naming?.names ?? []).flatMap((name, cluster) => (name ? [{ name, cluster }] : []));
  let snapshot: Snapshot | undefined;
  const matrix = attempt(() => {
    const result = matrixRequests(session, (taken) => (snapshot = taken)).matrix({ recipe });
    return { ...result, label: undefined, tileCells: Math.min(MOST_TILE_CELLS, result.tileCells) };
  });
  return {
    version,
    recipe: {
      ...recipe,
      pairs: [],
      names: names.map(({ name }) => ({ name, size: 0, total: 0, rows: [], others: [] })),
    },
    pairCount: recipe.pairs.length,
    // A summary has a column's commonest values, also those of a column that was left out.
    columns: columns.map(({ name, type, role, reason, weight }) => ({ name, type, role, reason, weight })),
    replies: {
      catalog: { value: describeCatalog() },
      table: { value: new TextEncoder().encode(JSON.stringify({ ...table, columns: [] })) },
      space: { value: space },
      clustering: attempt(() => ({ ...session.clustering(recipe), plot: undefined })),
      outliers: attempt(() => {
        const result = session.outliers(recipe);
        return { ...result, top: result.top.filter(({ flagged }) => flagged), steps: [] };
      }),
      map: attempt(() => mapRequests(session).map({ recipe })),
      names: { value: names.map(({ cluster }) => cluster) },
      matrix,
    },
    picture:
      matrix.value && pictureOf(snapshot!, TILES_ACROSS * matrix.value.tileCells, session.stages.compute),
  };
}

function pictureOf(snapshot: Snapshot, mostCells: number, compute: Compute): Recording['picture'] {
  const size = snapshot.order.length;
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(size / mostCells)));
  const cells = Math.ceil(size / step);
  return {
    step,
    cells,
    bytes: compute.scratch(() => tile(snapshot, { top: 0, left: 0, step, cells }, compute)),
  };
}

/** A part that this table doesn't allow says why in its place. */
function attempt<Value>(answer: () => Value): Outcome<Value> {
  try {
    return { value: answer() };
  } catch (error) {
    if (error instanceof InputError) return { failure: failureFrom(error) };
    throw error;
  }
}
