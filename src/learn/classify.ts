// Classes for unlabelled rows, by a vote of the nearest labelled ones (Fix and Hodges 1951).
import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import type { Ints } from '../compute/kernels';
import { Goal } from '../compute/kernels/goal';
import { defineTask } from '../compute/task';
import { argMax, countKeys, groupByKey, indicesWhere } from '../core/arrays';
import { InputError } from '../core/errors';
import { sampleIndices, seededRandom, shuffle } from '../core/random';
import { extent, mean, sum } from '../core/statistics';
import { formatCount } from '../core/wording';
import { forEachGroup, planQueries, type Queries, queryCost, searcher } from '../space/neighbors/queries';
import { buildTree, leafOf, type Tree } from '../space/neighbors/tree';
import { pairCost, type Space } from '../space/space';

/** An entry for each row of the space; -1 and 0 for the rows that weren't asked about. */
export interface Ballot {
  winners: Ints;
  votes: Ints;
}

export interface Validation {
  /** The mean of the classes' F1. */
  f1: number | null;
  accuracy: number | null;
}

export const VOTERS = 3;
export const MOST_TESTED = 5000;
const FOLDS = 5;
/** Slots measured in all: about half a minute on one core. */
const MOST_WORK = 1e11;

/** `classes` is -1 for a row that has no vote, as every row in `asked` must be. A tie goes to the nearest. */
export function voteNearest(space: Space, classes: Int32Array, asked: Int32Array, compute: Compute): Ballot {
  const known = indicesWhere(space.rowCount, (row) => classes[row] >= 0);
  const count = Math.min(VOTERS, known.length);
  if (asked.length * queryCost(space, known.length, count) * pairCost(space) > MOST_WORK) {
    throw new InputError(
      'too-large',
      t(
        'Comparing {0} rows with {1} labelled ones would take too long. Use fewer rows or columns.',
        formatCount(asked.length),
        formatCount(known.length),
      ),
    );
  }
  const ballot = { winners: compute.ints(space.rowCount).fill(-1), votes: compute.ints(space.rowCount) };
  if (asked.length === 0) return ballot;
  compute.scratch(() => {
    const tree = buildTree(space, compute, known);
    const { members, starts } = groupByKey(
      asked.map((row) => leafOf(tree, row)),
      tree.pivots.length,
    );
    const queries = planQueries(tree, { members: members.map((i) => asked[i]), starts }, count, compute);
    const poll = { ...ballot, tree, queries, count, classes: compute.ints(classes) };
    compute.parallel(castVotes, poll, queries.groupCount, queries.blockSize);
  });
  return ballot;
}

/** How well labelled rows are predicted while hidden. `spaceWithout` gives a space that learned nothing from them. */
export function crossValidate(
  classes: Int32Array,
  spaceWithout: (hidden: Int32Array) => Space,
  seed: number,
  compute: Compute,
): Validation {
  const known = indicesWhere(classes.length, (row) => classes[row] >= 0);
  if (known.length < 2) return { f1: null, accuracy: null };
  const random = seededRandom(seed);
  const sample = sampleIndices(random, known.length, MOST_TESTED).map((i) => known[i]);
  // Dealt class by class, so that no fold takes all of a small one.
  const tested = shuffle(random, sample).sort((a, b) => classes[a] - classes[b]);
  const guesses = new Int32Array(tested.length);
  for (let fold = 0; fold < Math.min(FOLDS, tested.length); fold++) {
    compute.phase(fold / FOLDS, (fold + 1) / FOLDS, () =>
      compute.scratch(() => {
        const hidden = tested.filter((_, i) => i % FOLDS === fold);
        const shown = classes.slice();
        for (const row of hidden) shown[row] = -1;
        const { winners } = voteNearest(spaceWithout(hidden), shown, hidden, compute);
        hidden.forEach((row, i) => (guesses[fold + i * FOLDS] = winners[row]));
      }),
    );
  }
  return judge(
    guesses,
    tested.map((row) => classes[row]),
  );
}

function judge(guesses: Int32Array, truth: Int32Array): Validation {
  const classCount = Math.max(extent(guesses)[1], extent(truth)[1]) + 1;
  const [guessed, actual, right] = [guesses, truth, guesses.filter((guess, i) => guess === truth[i])].map(
    (keys) => countKeys(keys, classCount),
  );
  const scores = Array.from(right, (count, i) => (2 * count) / (guessed[i] + actual[i]));
  return { f1: mean(scores.filter((score) => !Number.isNaN(score))), accuracy: sum(right) / truth.length };
}

interface Poll extends Ballot {
  tree: Tree;
  queries: Queries;
  count: number;
  classes: Ints;
}

const castVotes = defineTask('classify.vote', (poll: Poll, block, compute) => {
  const { count, classes } = poll;
  const { search, rows } = searcher(poll.tree, Goal.Nearest, count, compute);
  forEachGroup(poll.queries, block, (group) => {
    search(group);
    group.forEach((row, i) => {
      const cast = Array.from({ length: count }, (_, rank) => classes[rows[i * count + rank]]);
      const support = cast.map((own) => cast.filter((other) => other === own).length);
      const winner = argMax(support);
      poll.winners[row] = cast[winner];
      poll.votes[row] = support[winner];
    });
  });
});
