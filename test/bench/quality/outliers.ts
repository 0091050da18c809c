import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outlierMethods } from '../../../src/analysis/catalog';
import { InputError } from '../../../src/core/errors';
import { ranks } from '../../../src/core/sort';
import { mean, sum } from '../../../src/core/statistics';
import { runPython } from '../python';
import { tablePrinter } from './printer';
import { openTrial, type QualityOptions } from './trial';

export function labelsOutliers(file: string) {
  const [header, ...lines] = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const column = header.split(',').indexOf('class');
  return lines.every((line) => /^(in|out)lier$/.test(line.split(',')[column]));
}

export function chosenMethods({ methods }: QualityOptions) {
  return outlierMethods.map(({ id }) => id).filter((id) => methods?.includes(id) ?? true);
}

/** Prints how well each method, on its defaults, ranks all the rows of each set: the mean over its files and seeds. */
export function reportOutliers(
  sets: { name: string; files: string[] }[],
  seeds: number,
  options: QualityOptions,
) {
  const trials = sets.flatMap(({ name, files }) =>
    files.flatMap((file) => Array.from({ length: seeds }, (_, i) => ({ name, file, seed: i + 1 }))),
  );
  const copies = trials.map((_, i) => join(options.scratch, `trial-${i}.csv`));
  const runs = trials.map(({ file, seed }, i) => scoreTrial(file, seed, copies[i], options));
  if (options.peers) {
    const theirs = runPython('test/bench/peers/outlier_quality.py', ...copies);
    runs.forEach(({ scores }, i) => Object.assign(scores, theirs[i]));
  }
  for (const [title, measure] of [
    ['ROC-AUC', rocAuc],
    ['Precision at n', precisionAtN],
  ] as const) {
    const print = tablePrinter(title);
    const figures = runs.map(({ scores, isOutlier }) =>
      Object.fromEntries(
        Object.entries(scores).map(([id, own]) => [id, own ? measure(own, isOutlier) : NaN]),
      ),
    );
    for (const { name } of sets)
      print(
        name,
        figures.filter((_, i) => trials[i].name === name),
      );
    print('**Mean**', figures);
  }
}

/** The chance that an outlier outscores an inlier, a tie counting half. */
export function rocAuc(scores: number[], isOutlier: boolean[]) {
  const places = ranks(Float64Array.from(scores)).filter((_, row) => isOutlier[row]);
  return (mean(places) - (places.length - 1) / 2) / (scores.length - places.length);
}

/** The share of outliers among as many top rows as there are outliers. Rows tied for the last place share it. */
function precisionAtN(scores: number[], isOutlier: boolean[]) {
  const count = isOutlier.filter(Boolean).length;
  const last = Float64Array.from(scores).sort()[scores.length - count];
  const above = isOutlier.filter((_, row) => scores[row] > last).map(Number);
  const tied = isOutlier.filter((_, row) => scores[row] === last).map(Number);
  return (sum(above) + (count - above.length) * mean(tied)) / count;
}

/** A method that refuses the table has no scores. */
function scoreTrial(file: string, seed: number, copy: string, options: QualityOptions) {
  const { csv, stages, recipe, truth, levels } = openTrial(file, seed, Infinity);
  writeFileSync(copy, csv);
  const scores: Record<string, number[] | undefined> = {};
  for (const id of chosenMethods(options)) {
    try {
      scores[id] = [...stages.scores(recipe({ outliers: { id } })).value.scores];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      scores[id] = undefined;
    }
  }
  return { scores, isOutlier: Array.from(truth, (code) => levels[code] === 'outlier') };
}
