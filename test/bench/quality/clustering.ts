import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clusteringMethods } from '../../../src/analysis/catalog';
import { agreement } from '../../../src/evaluate/agreement';
import { runPython } from '../python';
import { openTrial, type QualityOptions, type Scores, unlessRefused } from './trial';

const MOST_ROWS = 2000;

/** Each method's adjusted Rand index on its defaults, for each seed. Noise counts as one more cluster. */
export function scoreClustering(
  file: string,
  seeds: number,
  { toldK, methods, peers, scratch }: QualityOptions,
): Scores[] {
  const copies: string[] = [];
  const ours = Array.from({ length: seeds }, (_, i) => {
    const { csv, stages, recipe, truth, levels } = openTrial(file, i + 1, MOST_ROWS);
    writeFileSync((copies[i] = join(scratch, `${i}.csv`)), csv);
    const chosen = clusteringMethods.filter(({ id }) => methods?.includes(id) ?? true);
    return Object.fromEntries(
      chosen.map(({ id, parameters }) => {
        const clustering = { id, parameters: toldK && 'k' in parameters ? { k: levels.length } : {} };
        const labels = () => stages.clusters(recipe({ clustering })).value.labels.map((label) => label + 1);
        return [id, unlessRefused(() => agreement(labels(), truth).ari)];
      }),
    );
  });
  const theirs = peers
    ? runPython('test/bench/peers/clustering_quality.py', toldK ? 'told' : 'untold', ...copies)
    : [];
  return ours.map((scores, i) => ({ ...scores, ...theirs[i] }));
}
