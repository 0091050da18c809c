// What the Map view draws, and how its gestures become the shared selection.
import { computed, signal } from '@preact/signals';
import type { Outcome } from '../../src/analysis/protocol';
import type { Coloring, Projection } from '../../src/analysis/results';
import type { RowBits } from '../../src/analysis/selection';
import { ask } from './connection';
import { Query } from './query';
import { recipe } from './recipe';
import { clustering, outliers, table } from './results';
import { type Mode, selectAnswer } from './selection';

const FEW_VALUES = 12;

export const projectionKind = signal<Projection['kind']>('pca');
export const chosenAxes = signal<{ x?: string; y?: string }>({});
export const chosenColoring = signal<Coloring>({ kind: 'cluster' });
export const showsLoadings = signal(true);

export const drawableColumns = computed(
  () => table.answer.value.value?.columns.filter(({ type }) => type !== 'text') ?? [],
);

/** A chosen column may be gone once the file or its reading has changed. */
const isDrawable = (name?: string): boolean => drawableColumns.value.some((column) => column.name === name);

/** Until they are chosen, the axes are the first features, those with many values first. */
export const projection = computed((): Projection => {
  const kind = projectionKind.value;
  if (kind !== 'columns') return { kind };
  const [first, second = first] = drawableColumns.value
    .map(({ name, role, distinct }) => ({
      name,
      rank: 2 * Number(role !== 'feature') + Number(distinct <= FEW_VALUES),
    }))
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

/** A gesture on an outdated map is dropped: its rows would not be those that the user saw. */
export function selectOnMap(
  find: (drawn: typeof drawing.value) => Promise<Outcome<RowBits>>,
  mode: Mode,
): void {
  if (chosenMap.answer.value.pending) return;
  const drawn = drawing.value;
  // Asking about an old recipe would cancel the work on the new one.
  selectAnswer(
    async () => (drawn.recipe === recipe.value ? find(drawn) : { failure: { kind: 'cancelled' } }),
    mode,
  );
}
