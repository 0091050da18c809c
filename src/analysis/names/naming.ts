// The recipe's names, found among today's clusters.
import { t } from '@vscode/l10n';
import { indicesWhere, placeIn } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import { sampleIndices, seededRandom } from '../../core/random';
import { listOf, quoted } from '../../core/wording';
import type { NameAnchors, Recipe } from '../recipe/recipe';
import { keysOfRows, rowsOfKeys } from '../recipe/row-keys';
import type { Stages } from '../stages';
import { placeNames } from './placing';

export interface Naming {
  /** By the cluster's number, from 1. Undefined where it has no name. */
  names: (string | undefined)[];
  /** For each of the recipe's names, its cluster, or null if none fits. */
  places: (number | null)[];
  notices: Notice[];
}

/** How many rows a name remembers, inside its cluster and again outside. */
const ANCHORS = 32;

export function anchorsOf(stages: Stages, recipe: Recipe, cluster: number): NameAnchors {
  const { labels, sizes } = stages.clusters(recipe).value;
  const { rows } = stages.prepared(recipe).value;
  const sample = (isInside: boolean): NameAnchors['rows'] => {
    const all = indicesWhere(labels.length, (position) => (labels[position] === cluster - 1) === isInside);
    const chosen = Array.from(sampleIndices(seededRandom(1), all.length, ANCHORS), (i) => rows[all[i]]);
    return keysOfRows(stages, recipe, chosen);
  };
  return { size: sizes[cluster - 1], total: labels.length, rows: sample(true), others: sample(false) };
}

export function nameClusters(stages: Stages, recipe: Recipe): Naming {
  const given = recipe.names ?? [];
  if (given.length === 0) return { names: [], places: [], notices: [] };
  const { id, value } = stages.clusters(recipe);
  return stages.cache.get(['names', id, given], (): Naming => {
    const { rows } = stages.prepared(recipe).value;
    const keys = given.flatMap(({ rows, others }) => [...rows, ...others]);
    const clusters = rowsOfKeys(stages, recipe, keys).map((row) => {
      const position = placeIn(rows, row);
      return position === undefined ? undefined : value.labels[position] + 1;
    });
    const sightings = given.map(({ size, total, rows, others }) => {
      return {
        size,
        total,
        rows: clusters.splice(0, rows.length),
        others: clusters.splice(0, others.length),
      };
    });
    const places = placeNames(sightings, value.sizes, rows.length);

    const names: Naming['names'] = [];
    places.forEach((cluster, i) => cluster !== null && (names[cluster] = given[i].name));
    const unmatched = new Set(given.map(({ name }) => name).filter((name) => !names.includes(name)));
    const message = t(
      'Names that fit none of these clusters are kept, and not used: {0}.',
      listOf([...unmatched].map(quoted)),
    );
    return { names, places, notices: unmatched.size > 0 ? [{ code: 'unmatched-names', message }] : [] };
  }).value;
}
