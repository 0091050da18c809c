// The comparison of Cai and Sun: CRHD, k-prototypes and ROCK, each told the number of classes, by accuracy (the
// share of rows in their cluster's commonest class) and adjusted Rand index. Their sets are diagnosis and covertype.
import { basename } from 'node:path';
import { agreement } from '../../../src/evaluate/agreement';
import { tablePrinter } from './printer';
import { openTrial, type Scores } from './trial';

export function reportRelation(files: string[], seeds: number, methods = ['crhd', 'kprototypes', 'rock']) {
  const print = tablePrinter('Set', (figure) => figure.toFixed(4));
  const all = files.flatMap((file) => {
    const runs = Array.from({ length: seeds }, (_, i) => scoreMethods(file, i + 1, methods));
    print(basename(file, '.csv'), runs);
    return runs;
  });
  print('**Mean**', all);
}

/** Noise counts as one more cluster. */
function scoreMethods(file: string, seed: number, methods: string[]): Scores {
  const { stages, recipe, truth, levels } = openTrial(file, seed, Infinity);
  return Object.fromEntries(
    methods.flatMap((id) => {
      const { labels } = stages.clusters(
        recipe({ clustering: { id, parameters: { k: levels.length } } }),
      ).value;
      const { purity, ari } = agreement(
        labels.map((label) => label + 1),
        truth,
      );
      return [
        [`${id} AC`, purity],
        [`${id} ARI`, ari],
      ];
    }),
  );
}
