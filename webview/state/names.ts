// The user's names for clusters. They stay out of `recipe`, so that naming outdates no result.
import { batch, computed, effect, signal } from '@preact/signals';
import type { GivenName, NameAnchors } from '../../src/analysis/recipe/recipe';
import type { ClusteringResult, ClusterSummary } from '../../src/analysis/results';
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

/** A name that isn't in the recipe yet, because the engine is too busy to give its anchors. */
export interface WaitingName {
  name: string;
  /** Finds the cluster again after a reload. */
  fingerprint: string;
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
export const waitingNames = signal<WaitingName[]>([]);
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
    const isSettled = waitingNames.value.length === 0 && !(hasNames && placing.answer.value.pending);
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
  const fingerprint = fingerprintOf(about?.clusters[cluster - 1]);
  const before = givenName(cluster) ?? '';
  const replaced = placed.value.filter((each) => each.cluster === cluster).map(({ given }) => given);
  // One at a time, because a waiting request would be replaced by the next.
  const anchors = (lastAnchors = lastAnchors.then(() => askAnchors(cluster, about)));
  return (name) => {
    if (name === before) return;
    const given = { name, ...NO_ANCHORS };
    const waiting = { name, fingerprint };
    batch(() => {
      typed.value = [...typed.value, { about, cluster, given }];
      waitingNames.value = [...waitingNames.value, waiting];
    });
    void anchors.then((found) =>
      batch(() => {
        const others = givenNames.value.filter((each) => !replaced.includes(each));
        setNames(name ? [...others, Object.assign(given, found)] : others);
        waitingNames.value = waitingNames.value.filter((each) => each !== waiting);
      }),
    );
  };
}

/** Settles once the names typed so far are in the recipe. */
export function namesAnchored(): Promise<unknown> {
  return lastAnchors;
}

/** Gives the names that a reload interrupted, once the clusters are back. One whose cluster is gone fits none. */
export function resumeNaming(interrupted: WaitingName[]): void {
  waitingNames.value = interrupted;
  effect(() => {
    if (!waitingNames.value.some((each) => interrupted.includes(each))) return;
    const { value, pending } = clustering.answer.value;
    if (!value || pending || (givenNames.value.length > 0 && placing.answer.value.pending)) return;
    waitingNames.value = waitingNames.value.filter((each) => !interrupted.includes(each));
    for (const { name, fingerprint } of interrupted) {
      const cluster = value.clusters.map(fingerprintOf).indexOf(fingerprint) + 1;
      if (cluster > 0) startNaming(cluster)(name);
      else if (name) setNames([...givenNames.value, { name, ...NO_ANCHORS }]);
    }
  });
}

function fingerprintOf(summary?: ClusterSummary): string {
  return JSON.stringify([summary?.size, summary?.typical, summary?.rule]);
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
