// What pairs add to k-means, told the number of classes: the adjusted Rand index on the rows that no pair names.
import { basename } from 'node:path';
import { keysOfRows } from '../../../src/analysis/recipe/row-keys';
import { askQuestions } from '../../../src/analysis/teach/teaching';
import { type Random, sampleIndices, seededRandom } from '../../../src/core/random';
import { agreement } from '../../../src/evaluate/agreement';
import { tablePrinter } from './printer';
import { openTrial, type Scores } from './trial';

const MOST_ROWS = 700;
const QUESTIONS = 30;

export function reportPairs(files: string[], repeats: number) {
  const print = tablePrinter('Set');
  const all = files.flatMap((file) => {
    const runs = Array.from({ length: repeats }, (_, i) => scorePairs(file, i + 1));
    print(basename(file, '.csv'), runs);
    return runs;
  });
  print('**Mean**', all);
}

function scorePairs(file: string, seed: number): Scores {
  const { stages, recipe, truth, levels } = openTrial(file, seed, MOST_ROWS);
  const random = seededRandom(-seed);
  const parameters = { k: levels.length };
  const taught = (pairs: number[][]) => {
    const keys = keysOfRows(stages, recipe(), pairs.flat());
    const relation = ([a, b]: number[]) => (truth[a] === truth[b] ? 'same' : 'different');
    return recipe({
      clustering: { parameters },
      pairs: pairs.map((pair, i) => ({ a: keys[2 * i], b: keys[2 * i + 1], relation: relation(pair) })),
    });
  };
  const plain = stages.clusters(recipe({ clustering: { id: 'kmeans', parameters } })).value.labels;
  const ariWithout = (labels: Int32Array, pairs: number[][]) => {
    const marked = new Set(pairs.flat());
    return agreement(
      labels,
      truth.map((level, row) => (marked.has(row) ? -1 : level)),
    ).ari;
  };
  const labelsBy = (pairs: number[][]) => stages.clusters(taught(pairs)).value.labels;
  const gain = (pairs: number[][]) => ariWithout(labelsBy(pairs), pairs) - ariWithout(plain, pairs);

  const chosen: number[][] = [];
  while (chosen.length < QUESTIONS)
    chosen.push(askQuestions(stages, taught(chosen), [], 1)[0].rows.map(({ row }) => row));
  const byChance = randomPairs(truth.length, QUESTIONS, random);
  return {
    'k-means': agreement(plain, truth).ari,
    'Gain, a tenth labelled': gain(fromLabels(truth, random)),
    'Gain, 50 random pairs': gain(randomPairs(truth.length, 50, random)),
    '30 random pairs': ariWithout(labelsBy(byChance), [...chosen, ...byChance]),
    '30 chosen questions': ariWithout(labelsBy(chosen), [...chosen, ...byChance]),
  };
}

function randomPairs(rowCount: number, count: number, random: Random) {
  return Array.from({ length: count }, () => [...sampleIndices(random, rowCount, 2)]);
}

/** Among a tenth of the rows, every "same" pair and as many "different" ones. */
export function fromLabels(truth: Int32Array, random: Random) {
  const rows = [...sampleIndices(random, truth.length, Math.round(truth.length / 10))];
  const all = rows.flatMap((a, i) => rows.slice(0, i).map((b) => [a, b]));
  const [same, different] = [true, false].map((kind) =>
    all.filter(([a, b]) => (truth[a] === truth[b]) === kind),
  );
  return [...same, ...Array.from(sampleIndices(random, different.length, same.length), (i) => different[i])];
}
