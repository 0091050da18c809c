import type { DendrogramPlot } from '../../src/cluster/plots';
import { agreement } from '../../src/evaluate/agreement';
import { toCsv } from '../generate';
import { open, unscaled } from '../helpers';

/** Runs a tree method on rows as they are. */
export function treeMethod(compute, id: string) {
  return (rows, parameters = {}, distance = 'euclidean') => {
    const input = { ...unscaled, distance: { id: distance }, clustering: { id, parameters } };
    const { stages, recipe } = open(compute, toCsv(rows), input);
    const fitted = stages.clusters(recipe).value;
    return { ...fitted, plot: fitted.plot as DendrogramPlot, codes: fitted.notices.map(({ code }) => code) };
  };
}

export function match(labels: ArrayLike<number>, truth: ArrayLike<number>) {
  return agreement(Int32Array.from(labels), Int32Array.from(truth)).ari;
}
