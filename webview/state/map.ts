// What the Map view draws, and how its gestures become the shared selection.
import { computed, signal } from '@preact/signals';
import type { Outcome } from '../../src/analysis/protocol';
import type { Coloring, Projection } from '../../src/analysis/results';
import type { RowBits } from '../../src/analysis/selection';
import { ask } from './connection';
import { Query } from './query';
import { recipe } from './recipe';
import { clustering, outliers, table } from './results';
import { selectBits } from './selection';

export const projectionKind = signal<Projection['kind']>('pca');
export const chosenAxes = signal<{ x?: string; y?: string }>({});
export const chosenColoring = signal<Coloring>({ kind: 'cluster' });
export const showsLoadings = signal(true);

export const drawableColumns = computed(
  () => table.answer.value.value?.columns.filter(({ type }) => type !== 'text') ?? [],
);

/** A chosen column may be gone once the file or its reading has changed. */
const isDrawable = (name?: string): boolean => drawableColumns.value.some((column) => column.name === name);

/** Until they are chosen, the axes are the first features, numbers before categories. */
export const projection = computed((): Projection => {
  const kind = projectionKind.value;
  if (kind !== 'columns') return { kind };
  const [first, second = first] = drawableColumns.value
    .map(({ name, role, levels }) => ({ name, rank: 2 * Number(role !== 'feature') + Number(!!levels) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ name }) => name);
  const { x, y } = chosenAxes.value;
  return { kind, x: isDrawable(x) ? x! : first, y: isDrawable(y) ? y! : second };
});

export const coloring = computed((): Coloring => {
  const chosen = chosenColoring.value;
  return chosen.kind === 'column' && !isDrawable(chosen.column) ? { kind: 'cluster' } : chosen;
});

export const drawing = computed(() => ({
  recipe: recipe.value,
  projection: projection.value,
  coloring: coloring.value,
}));

export const chosenMap = new Query({
  key: () => drawing.value,
  ask: () => ask('chosenMap', drawing.value),
  needs: clustering,
  after: outliers,
});

let lastGesture = Promise.resolve();

/**
 * Gestures take turns, or a waiting one would be replaced by the next. One on an outdated map is dropped: its
 * rows would not be those that the user saw.
 */
export function selectOnMap(
  find: (drawn: typeof drawing.value) => Promise<Outcome<RowBits>>,
  adds: boolean,
): void {
  if (chosenMap.answer.value.pending) return;
  const drawn = drawing.value;
  lastGesture = lastGesture.then(async () => {
    if (drawn.recipe !== recipe.value) return;
    const { value } = await find(drawn);
    if (value && drawn.recipe === recipe.value) selectBits(value, adds ? 'add' : 'replace');
  });
}
