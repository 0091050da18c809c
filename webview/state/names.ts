// The user's names for clusters. They stay out of `recipe`, so that naming outdates no result.
import { batch, computed, effect, signal } from '@preact/signals';
import type { GivenName, NameAnchors } from '../../src/analysis/recipe/recipe';
import type { ClusteringResult } from '../../src/analysis/results';
import { ask } from './connection';
import { Query } from './query';
import { givenNames, recipe, setNames } from './recipe';
import { clustering } from './results';

/** Clusters are numbered anew in each result, so a number is kept with the result that it is from. */
interface Placed {
  about?: ClusteringResult;
  cluster: number | null;
  given: GivenName;
}

const NO_ANCHORS: NameAnchors = { size: 0, total: 0, rows: [], others: [] };

const placing = new Query<Placed[]>({
  key: () => [recipe.value, givenNames.value],
  async ask() {
    const [about, names] = [clustering.answer.value.value, givenNames.value];
    const { value, failure } = await ask('names', { recipe: { ...recipe.value, names } });
    return failure ? { failure } : { value: names.map((given, i) => ({ about, given, cluster: value[i] })) };
  },
  needs: clustering,
});

/** Names that show at once, though the engine may be busy and hasn't placed them yet. */
const typed = signal<Placed[]>([]);
const namingCount = signal(0);
let lastAnchors = Promise.resolve(NO_ANCHORS);

const placed = computed(() => {
  const answered = (placing.answer.value.value ?? []).filter(({ given }) => givenNames.value.includes(given));
  return [...answered, ...typed.value].filter(({ about }) => about === clustering.answer.value.value);
});

const byCluster = computed(() => new Map(placed.value.map(({ cluster, given }) => [cluster, given.name])));

/** The names that fit no cluster now, each once. */
export const unmatchedNames = computed(() => {
  const names = new Set(placed.value.map(({ given }) => given.name));
  for (const { cluster, given } of placed.value) if (cluster !== null) names.delete(given.name);
  return [...names];
});

export function followNames(): void {
  effect(() => {
    const hasNames = givenNames.value.length > 0;
    if (hasNames) placing.pull();
    const isSettled = namingCount.value === 0 && !(hasNames && placing.answer.value.pending);
    if (isSettled && typed.peek().length > 0) typed.value = [];
  });
}

export function givenName(cluster: number): string | undefined {
  return byCluster.value.get(cluster) || undefined;
}

/**
 * Ties the name that is about to be typed to the cluster as it is now, and gives what applies it. An empty name
 * takes the cluster's away.
 */
export function startNaming(cluster: number): (name: string) => void {
  const about = clustering.answer.value.value;
  const before = givenName(cluster) ?? '';
  const replaced = placed.value.filter((each) => each.cluster === cluster).map(({ given }) => given);
  // One at a time, because a waiting request would be replaced by the next.
  const anchors = (lastAnchors = lastAnchors.then(() => askAnchors(cluster, about)));
  return (name) => {
    if (name === before) return;
    const given = { name, ...NO_ANCHORS };
    batch(() => {
      typed.value = [...typed.value, { about, cluster, given }];
      namingCount.value++;
    });
    void anchors.then((found) =>
      batch(() => {
        const others = givenNames.value.filter((each) => !replaced.includes(each));
        setNames(name ? [...others, Object.assign(given, found)] : others);
        namingCount.value--;
      }),
    );
  };
}

/** If the clusters change first there are none, so the name is reported like any that doesn't fit. */
async function askAnchors(cluster: number, about?: ClusteringResult): Promise<NameAnchors> {
  const { value, pending } = clustering.answer.value;
  if (pending || value !== about) return NO_ANCHORS;
  return (await ask('anchors', { recipe: recipe.value, cluster })).value ?? NO_ANCHORS;
}

export function forgetName(name: string): void {
  setNames(givenNames.value.filter((given) => given.name !== name));
}
