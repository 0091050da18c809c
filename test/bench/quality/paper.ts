// The protocol of Guo and Wang (2016): a tenth of the rows labelled, one random start shared by all methods, and
// pairwise F1 on all rows, or for the classifiers on the unlabelled ones.
import { basename } from 'node:path';
import { indicesWhere } from '../../../src/core/arrays';
import { sampleIndices, seededRandom } from '../../../src/core/random';
import { agreement } from '../../../src/evaluate/agreement';
import { voteNearest } from '../../../src/learn/classify';
import { groupsOf, markedRows } from '../../../src/learn/groups';
import { hybrid } from '../../../src/learn/paper/hybrid';
import { pgdmDiagonal, pgdmFull } from '../../../src/learn/paper/pgdm';
import { pointToCenter, pointToPoints } from '../../../src/learn/paper/rounds';
import { scaledPoints } from '../../../src/space/distance';
import { withIndicators } from '../../../src/space/points';
import { euclideanSpace, type Space } from '../../../src/space/space';
import { precomputed } from '../../../src/space/stored';
import { fromLabels } from './pairs';
import { tablePrinter } from './printer';
import { openTrial, type Scores } from './trial';

export function reportPaper(files: string[], repeats: number) {
  const print = tablePrinter('Set');
  const all = files.flatMap((file) => {
    const trial = openTrial(file, 1, Infinity);
    const runs = Array.from({ length: repeats }, (_, i) =>
      trial.stages.compute.scratch(() => scoreMethods(trial, i + 1)),
    );
    print(basename(file, '.csv'), runs);
    return runs;
  });
  print('**Mean**', all);
}

function scoreMethods({ stages, recipe, truth, levels }: ReturnType<typeof openTrial>, seed: number): Scores {
  const { compute } = stages;
  const random = seededRandom(seed);
  const pairs = fromLabels(truth, random).map(([a, b]) => ({ a, b, same: truth[a] === truth[b] }));
  const prepared = { ...stages.prepared(recipe({ preparation: { scale: 'minmax' } })).value, pairs };
  const plain = euclideanSpace(withIndicators(scaledPoints(prepared, 2, compute), compute), compute);
  const [blended, diagonal, full] = [hybrid, pgdmDiagonal, pgdmFull].map((each) =>
    each.build(prepared, {}, compute),
  );

  const starts = [...sampleIndices(random, truth.length, levels.length)];
  const toCenters = (space: Space, groups = groupsOf([])) =>
    agreement(pointToCenter(space, starts, groups, compute).labels, truth).f1;
  const labelled = new Set(markedRows(pairs));
  const classes = truth.map((level, row) => (labelled.has(row) ? level : -1));
  const asked = indicesWhere(truth.length, (row) => !labelled.has(row));
  const byVote = (space: Space) => agreement(voteNearest(space, classes, asked, compute).winners, truth).f1;
  return {
    'k-means': toCenters(plain),
    'C-Euc': toCenters(plain, groupsOf(pairs)),
    'PGDM diagonal': toCenters(diagonal),
    'PGDM full': toCenters(full),
    'HDK-P2C': toCenters(blended),
    'HDK-P2P': agreement(pointToPoints(precomputed(blended, compute), starts, compute).labels, truth).f1,
    'C-HD': toCenters(blended, groupsOf(pairs)),
    KNN: byVote(plain),
    'KNN-HD': byVote(blended),
  };
}
