import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseRecipe } from '../../src/analysis/recipe/recipe';
import { randomNormal, seededRandom } from '../../src/core/random';
import { agreement } from '../../src/evaluate/agreement';
import { groupsOf } from '../../src/learn/groups';
import { contradictions } from '../../src/learn/repair';
import { distanceShares } from '../../src/space/space';
import { blobs, toCsv } from '../generate';
import { open, testCompute } from '../helpers';
import { taught, truePairs, twoWays } from './helpers';

const compute = testCompute(2);
const single = testCompute();
const { header, rows, shades } = twoWays();
const csv = toCsv(rows, header);
const ariOf = ({ stages, recipe }, truth) => agreement(stages.clusters(recipe).value.labels, truth).ari;
const codesOf = ({ session, recipe }) => session.space(recipe).notices.map(({ code }) => code);

describe('pairs turn the clusters to what the user means', () => {
  const lesson = taught(compute, csv, truePairs(shades, 40));

  test('with Auto, which is not told k', () => {
    expect(ariOf(open(compute, csv, { clustering: { parameters: { k: 2 } } }), shades)).toBeLessThan(0.1);
    expect(ariOf(lesson, shades)).toBeGreaterThan(0.95);
    expect(lesson.session.teaching(lesson.recipe).counts).toMatchObject({ met: 40, unmet: 0 });
  });

  test.each(['kmeans', 'pam', 'agnes'])('with %s, through the learned distance', (id) => {
    const recipe = { ...lesson.recipe, clustering: { id, parameters: { k: 2 } } };
    expect(lesson.session.space(recipe).distance).toBe('learned');
    expect(ariOf({ ...lesson, recipe }, shades)).toBeGreaterThan(0.9);
  });

  test('and the weights say what matters', () => {
    const { weights } = lesson.session.teaching(lesson.recipe);
    expect([weights[0].name, weights.length, weights[0].weight > 0.5]).toEqual(['shade', 5, true]);
    expect(weights.reduce((total, { weight }) => total + weight, 0)).toBeCloseTo(1);
  });

  test('the same on any number of threads', () => {
    const alone = taught(single, csv, truePairs(shades, 40));
    expect(alone.stages.clusters(alone.recipe).value.labels).toEqual(
      lesson.stages.clusters(lesson.recipe).value.labels,
    );
  });
});

test('under a learned transform, equal cells have no share of a distance', () => {
  const tilted = [
    [1, 1, 5],
    [1, 3, 5],
    ...rows.map(([length, , , shade, noise]) => [length, length + shade / 3, noise]),
  ];
  const { session, recipe } = taught(
    compute,
    toCsv(tilted),
    truePairs([0, 0, ...shades], 40)
      .slice(1)
      .filter((pair) => pair[2] === 'same'),
  );
  expect(distanceShares(session.rowsInSpace(recipe).space, 0, 1, compute)).toEqual([['x2', 1]]);
});

test('a category can be what matters, among missing cells', () => {
  const mixed = rows.map((row, i) => [
    ...row.slice(0, 3).map((cell, j) => ((i + j) % 17 ? cell : '')),
    ['pale', 'dark'][shades[i]],
    'xyz'[i % 3],
  ]);
  expect(ariOf(taught(compute, toCsv(mixed), truePairs(shades, 40)), shades)).toBeGreaterThan(0.95);
});

test('one column among three hundred can be what matters', () => {
  const random = seededRandom(2);
  const wide = rows.map((row) => [
    ...row,
    ...Array.from({ length: 295 }, () => randomNormal(random).toFixed(2)),
  ]);
  const lesson = taught(compute, toCsv(wide), truePairs(shades, 100));
  expect(lesson.session.teaching(lesson.recipe).weights[0].name).toBe('x4');
  expect(ariOf(lesson, shades)).toBeGreaterThan(0.9);
});

test('answering the chosen questions finds the groups, and tells how many rows moved', () => {
  const { session, stages, recipe: first } = open(compute, csv);
  let recipe = first;
  const asked = new Set();
  const moves = [session.teaching(recipe).moved];
  for (let round = 0; round < 24; round++) {
    const [
      {
        rows: [a, b],
        keys,
      },
    ] = session.questions(recipe, [], 1);
    asked.add([a.row, b.row].sort().join());
    recipe = {
      ...recipe,
      pairs: [
        ...recipe.pairs,
        { a: keys[0], b: keys[1], relation: shades[a.row] === shades[b.row] ? 'same' : 'different' },
      ],
    };
    if (round % 8 === 7) moves.push(session.teaching(recipe).moved);
  }
  expect([asked.size, moves[0], Math.max(...moves) > 50]).toEqual([24, null, true]);
  expect(ariOf({ stages, recipe }, shades)).toBeGreaterThan(0.9);
});

test('leaving outliers out gives a method that learns the space that has not', () => {
  const { stages, recipe } = taught(compute, csv, truePairs(shades, 40));
  const spaceFor = (given, learns) =>
    stages.inputOfRows(given, stages.clusteringInput(given, learns), Int32Array.of(0, 1, 2, 3, 4, 5)).space
      .points.values;
  expect(spaceFor(recipe, true)).toEqual(spaceFor({ ...recipe, pairs: [] }, false));
});

test('a skipped row is not asked about again', () => {
  const { session, recipe } = open(compute, csv);
  const [
    {
      rows: [{ row }],
    },
  ] = session.questions(recipe, [], 1);
  expect(
    session.questions(recipe, [row], 20).flatMap(({ rows }) => rows.map((each) => each.row)),
  ).not.toContain(row);
});

test('a skipped row that no longer takes part does not hide the next one', () => {
  const { session, recipe } = open(compute, 'x,y\n1.5,2.5\n2.5,1.5\n3.5,\n8.5,9.5\n9.5,7.5\n7.5,8.5', {
    preparation: { missing: 'drop' },
  });
  const asked = session.questions(recipe, [2], 10).flatMap(({ rows }) => rows.map(({ row }) => row));
  expect(new Set(asked)).toEqual(new Set([0, 1, 3, 4, 5]));
});

describe('pairs that cannot be used are named, and the others are kept', () => {
  const statuses = ({ session, recipe }) =>
    session
      .teaching(recipe)
      .pairs.toSorted((a, b) => a.index - b.index)
      .map(({ status }) => status);

  test('a "different" within a chain of "same"', () => {
    const lesson = taught(compute, csv, [
      [1, 2, 'same'],
      [2, 3, 'same'],
      [1, 3, 'different'],
      [7, 8, 'same'],
    ]);
    expect(statuses(lesson).filter((status) => status === 'contradictory')).toHaveLength(1);
    expect(statuses(lesson)[3]).toBe('met');
    expect(codesOf(lesson)).toContain('contradictory-pairs');
  });

  test('a "different" between identical rows', () => {
    const lesson = taught(compute, toCsv([rows[0], ...rows]), [
      [1, 2, 'different'],
      [5, 9, 'same'],
      [5, 30, 'different'],
    ]);
    expect(statuses(lesson)[0]).toBe('contradictory');
    expect(
      lesson.session.teaching(lesson.recipe).weights.every(({ weight }) => Number.isFinite(weight)),
    ).toBe(true);
  });

  test('lines of the file that name no row, or no relation', () => {
    const { recipe, notices } = taught(compute, csv, [
      ['a', 'b', 'relation'],
      [1, 2, 'Same'],
      [1, 999, 'same'],
      [3, 4, 'maybe'],
    ]);
    expect(recipe.pairs).toHaveLength(1);
    expect(notices.map(({ code, message }) => [code, message.slice(-2)])).toEqual([
      ['malformed-pairs', '4.'],
      ['missing-pairs', '3.'],
    ]);
  });
});

test('what is left after repair has no contradiction', () => {
  const row = fc.nat(7);
  const property = fc.property(
    fc.array(fc.record({ a: row, b: row, same: fc.boolean() }), { maxLength: 25 }),
    (pairs) => {
      const wrong = contradictions(pairs);
      const groups = groupsOf(pairs.filter((pair) => !wrong.includes(pair)));
      expect(groups.some(({ foes }, group) => foes.includes(group))).toBe(false);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

describe('pairs follow their rows', () => {
  const points = blobs({ rows: 30 }).points.map((point) => point.map((value) => value.toFixed(2)));
  const rowsNow = (text, pairs) => {
    const { stages } = open(compute, text);
    return stages
      .pairs(parseRecipe(JSON.parse(JSON.stringify({ version: 1, pairs }))))
      .value.found.map(({ rows }) => rows);
  };

  test('by their cells, when the file is sorted, requoted or loses a row', () => {
    const { pairs } = taught(compute, toCsv(points), [
      [1, 2, 'same'],
      [3, 30, 'different'],
    ]).recipe;
    const resaved = toCsv(
      points
        .slice(0, 29)
        .toReversed()
        .map((point) => point.map((cell) => `"${cell}"`)),
    );
    expect(rowsNow(resaved, pairs)).toEqual([
      [28, 27],
      [26, undefined],
    ]);
  });

  test('by their id, also when their cells are edited', () => {
    const named = points.map((point, i) => [`P-${100 + i}`, ...point]);
    const { pairs } = taught(compute, toCsv(named), [[1, 2, 'same']]).recipe;
    expect(pairs[0].a).toEqual({ column: 'x1', value: 'P-100' });
    expect(rowsNow(toCsv(named.with(0, ['P-100', 9, 9]).toReversed()), pairs)).toEqual([[29, 28]]);
  });

  test('by a hash that saved recipes can rely on', () => {
    const { pairs } = taught(compute, 'x,y\n1.5,2\n1.5,2\n7,é\n9,3', [[2, 3, 'different']]).recipe;
    expect(pairs).toMatchInlineSnapshot(`
      [
        {
          "a": {
            "hash": "26d896b5c6fddc65",
            "occurrence": 1,
          },
          "b": {
            "hash": "3b349f0fdaee733b",
            "occurrence": 0,
          },
          "relation": "different",
        },
      ]
    `);
  });
});

test('a label column gives pairs that agree with it', () => {
  const { session, stages, recipe } = open(
    compute,
    toCsv(
      rows.map((row, i) => [...row, i < 60 ? ['pale', 'dark'][shades[i]] : '']),
      [...header, 'class'],
    ),
  );
  const { pairs } = session.newPairs(recipe, { column: 'class' });
  const { kept } = stages.pairs({ ...recipe, pairs }).value;
  expect(kept.length).toBeGreaterThan(60);
  expect(kept.every(({ a, b, same }) => Math.max(a, b) < 60 && same === (shades[a] === shades[b]))).toBe(
    true,
  );
});
