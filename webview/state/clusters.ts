import { computed, effect, signal } from '@preact/signals';
import type { Verdict } from '../../src/cluster/method';
import type { Cut } from '../../src/cluster/plots';
import type { ParameterValues } from '../../src/core/parameters';
import { clusterTitle } from '../format';
import { givenName } from './names';
import { change, recipe, recipeBeforeClustering } from './recipe';
import { clustering } from './results';

const lastVerdict = signal<{ verdict: Verdict; about: string } | undefined>(undefined);

/** Auto's verdict on the present rows and distance. It outlasts a change of method, so its runners-up stay on offer. */
export const verdict = computed(() =>
  lastVerdict.value?.about === recipeBeforeClustering.value ? lastVerdict.value.verdict : undefined,
);

export function rememberVerdicts(): void {
  effect(() => {
    const { value, pending } = clustering.answer.value;
    if (value?.verdict && !pending)
      lastVerdict.value = { verdict: value.verdict, about: recipeBeforeClustering.value };
  });
}

export function forgetVerdict(): void {
  lastVerdict.value = undefined;
}

export function clusterName(cluster: number): string {
  return givenName(cluster) ?? clusterTitle(cluster, clustering.answer.value.value);
}

export function adopt(id: string, parameters: ParameterValues = {}): void {
  change('clustering', { id, parameters });
}

export function isAdopted(id: string, parameters: ParameterValues = {}): boolean {
  const current = recipe.value.clustering;
  const names = Object.keys({ ...current.parameters, ...parameters });
  return current.id === id && names.every((name) => current.parameters[name] === parameters[name]);
}

export function clusterWithoutOutliers(without: boolean): void {
  change('clustering', { withoutOutliers: without || undefined });
}

export function moveCut({ parameter, replaces }: Cut, height: number): void {
  change('clustering', { parameters: { ...parametersWithout(replaces), [parameter]: height } });
}

/**
 * Takes a number from the curves of `method`. The method in use keeps its other settings, but for a cut, which
 * would decide the number itself. Auto has no curves of its own, and stays, so that non-response stays apart.
 */
export function adoptCount(method: string, k: number): void {
  const { id } = recipe.value.clustering;
  if (id !== method && id !== 'auto') return adopt(method, { k });
  const plot = clustering.answer.value.value?.plot;
  adopt(id, { ...parametersWithout(plot && 'cut' in plot ? [plot.cut.parameter] : []), k });
}

function parametersWithout(names: string[]): ParameterValues {
  return Object.fromEntries(
    Object.entries(recipe.value.clustering.parameters).filter(([name]) => !names.includes(name)),
  );
}
