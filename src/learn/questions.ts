// Which pair to ask about next. A row is compared with the known groups, nearest first, until it is the same as one
// or founds its own. The first rows are central ones; later ones are drawn from those that lie between clusters.
import type { Compute } from '../compute/compute';
import { argMax, groupByKey, indices, largest, membersOf } from '../core/arrays';
import type { Pair } from '../core/pairs';
import { type Random, seededRandom, shuffle, taskSeed } from '../core/random';
import { groupCount } from '../core/statistics';
import { distinctPoints } from '../space/duplicates';
import { pointAt, type Points } from '../space/points';
import { distinctGroups, type Group, groupsOf, markedRows } from './groups';
import { startingLabels } from './taught/constrained';
import { somePairs, takeLesson } from './taught/lesson';
import { lookThrough, plainView, transformedView } from './taught/views';
import { meanOfRows } from './transform';

export interface Quiz {
  points: Points;
  pairs: Pair[];
  k: number;
  /** If so, a row that differs from all the groups but one needn't be asked about the last. */
  isKnownCount: boolean;
  isAskable: (row: number) => boolean;
  seed: number;
}

const SAMPLE_ROWS = 800;
const MOST_PAIRS = 1000;
const UNCERTAIN_SHARE = 0.3;

/** Up to `count` pairs of rows, the most useful first, each about another row. */
export function nextQuestions(quiz: Quiz, count: number, compute: Compute): [number, number][] {
  return compute.scratch(() => {
    const recent = [
      ...somePairs(quiz.pairs.slice(0, -1), MOST_PAIRS, seededRandom(quiz.seed)),
      ...quiz.pairs.slice(-1),
    ];
    const { rows, points, pairs } = takeLesson(
      quiz.points,
      recent,
      SAMPLE_ROWS,
      seededRandom(quiz.seed),
      compute,
    );
    const plain = plainView(points, compute);
    const seen = lookThrough(transformedView(points, plain, pairs, compute), points, compute);
    const groups = groupsOf(pairs);
    const known = distinctGroups(groups);
    const { pointOf, firstRows } = distinctPoints(points, compute);
    const asked = new Set(markedRows(pairs).map((row) => pointOf[row]));

    const random = seededRandom(taskSeed(quiz.seed, quiz.pairs.length));
    const k = Math.min(Math.max(quiz.k, known.length), firstRows.length);
    const fresh = promisingRows(
      pairs.length < k ? lookThrough(plain, points, compute) : seen,
      groups,
      k,
      random,
      compute,
    ).filter((row) => quiz.isAskable(rows[row]) && !asked.has(pointOf[row]) && asked.add(pointOf[row]));
    // Before any answer, the first central row stands for the first group.
    const against =
      known.length > 0 ? known.map((group) => groups[group].rows) : fresh.splice(0, 1).map((row) => [row]);

    const implied = quiz.isKnownCount && known.length >= quiz.k ? 1 : 0;
    const unplaced = groups.flatMap(({ rows: [row, ...more], foes }, group) => {
      const open = known.filter((other) => !foes.includes(other)).map((other) => groups[other].rows);
      const isLatest = [row, ...more].some(
        (member) => member === pairs.at(-1)?.a || member === pairs.at(-1)?.b,
      );
      return isLatest && !known.includes(group) && open.length > implied && quiz.isAskable(rows[row])
        ? [{ row, open }]
        : [];
    });
    return [...unplaced, ...fresh.map((row) => ({ row, open: against }))]
      .slice(0, count)
      .map(({ row, open }) => [rows[row], rows[counterpart(seen, row, open)]]);
  });
}

/** The central row of each cluster that has no marked row yet, then the uncertain rows at random, then the rest. */
function promisingRows(seen: Points, groups: Group[], k: number, random: Random, compute: Compute): number[] {
  const labels = startingLabels(seen, groups, k, groups.length < k ? 10 : 3, random, compute);
  const byCluster = groupByKey(labels, groupCount(labels));
  const clusters = Array.from(byCluster.starts.subarray(1), (_, cluster) => [
    ...membersOf(byCluster, cluster),
  ]).filter(({ length }) => length > 0);
  const centers = clusters.map((members) => meanOfRows(seen, members));
  const visited = new Set(groups.flatMap(({ rows }) => rows.map((row) => labels[row])));
  const central = clusters.flatMap((members, i) =>
    visited.has(labels[members[0]]) ? [] : nearestTo(centers[i], members, seen),
  );

  const doubts = Float64Array.from(indices(seen.rowCount), (row) => {
    const [first, second = first] = centers
      .map((center) => squaredGap(pointAt(seen, row), center))
      .sort((a, b) => a - b);
    return first / second || 0;
  });
  const ranked = largest(doubts, doubts.length);
  return [
    ...central,
    ...shuffle(random, ranked.splice(0, Math.ceil(UNCERTAIN_SHARE * ranked.length))),
    ...ranked,
  ];
}

/** The nearest member of the group whose mean is nearest. */
function counterpart(seen: Points, row: number, groups: number[][]): number {
  const point = pointAt(seen, row);
  return nearestTo(
    point,
    groups[argMax(groups.map((rows) => -squaredGap(point, meanOfRows(seen, rows))))],
    seen,
  );
}

function nearestTo(point: Float64Array, rows: number[], seen: Points): number {
  return rows[argMax(rows.map((row) => -squaredGap(point, pointAt(seen, row))))];
}

function squaredGap(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] - b[i]) ** 2;
  return total;
}
