import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomIndex, seededRandom } from '../../src/core/random';
import { sum } from '../../src/core/statistics';
import { directEdges, k2Scorer } from '../../src/space/relation/directions';
import { measureInformation } from '../../src/space/relation/information';
import { learnNetwork } from '../../src/space/relation/network';
import { pathLengths } from '../../src/space/relation/state-distances';
import { variablesOf } from '../../src/space/relation/states';
import { distanceShares, measureFrom } from '../../src/space/space';
import { mixedTable, toCsv } from '../generate';
import { allDistances, expectClose, open, testCompute } from '../helpers';

const compute = testCompute();
const states = (codes) => ({ codes: Int32Array.from(codes), count: Math.max(...codes) + 1 });
const nominal = (cells) => cells[0].map((_, i) => ({ name: `x${i + 1}`, type: 'nominal' }));

/** The rows that agree in some columns, group by group. */
function groupedBy(cells, columns) {
  const keys = cells.map((row) => columns.map((column) => row[column]).join());
  return [...new Set(keys)].map((key) => cells.filter((_, row) => keys[row] === key));
}

function measured(cells, input = {}) {
  const { stages, recipe } = open(compute, toCsv(cells), { distance: { id: 'relation' }, ...input });
  const { space, prepared, notices } = stages.space(recipe).value;
  const network = () => learnNetwork(variablesOf(prepared, compute), compute);
  return { space, network, notices: notices.map(({ code }) => code) };
}

/** Categories of which each copies an earlier one more or less faithfully, so that some combinations never occur. */
function relatedCategories({ rows, columns, levels, seed }) {
  const random = seededRandom(seed);
  const sources = Array.from({ length: columns }, (_, column) => randomIndex(random, column));
  return Array.from({ length: rows }, () => {
    const row = [randomIndex(random, levels)];
    for (const source of sources.slice(1)) row.push((row[source] + Number(random() < 0.3)) % levels);
    return row.map((level) => `level ${level}`);
  });
}

describe("the paper's distances between two states", () => {
  /** Each line is a rule, with its count of each state. */
  const between = (counts) => {
    const rows = counts.flatMap((line, rule) =>
      line.flatMap((size, state) => Array(size).fill([state, rule])),
    );
    return pathLengths(states(rows.map(([state]) => state)), states(rows.map(([, rule]) => rule)))[0][1];
  };

  test('under one rule', () => expect(between([[67, 33]])).toBeCloseTo(1, 12));

  test('when each rule covers both', () => {
    const counts = [
      [33, 3267],
      [4489, 2211],
    ];
    expect(between(counts)).toBeCloseTo(1, 12);
  });

  test('when each rule covers just one', () => {
    const counts = [
      [1675, 0, 825],
      [391, 0, 1309],
      [0, 1650, 1650],
      [0, 825, 1675],
    ];
    expect(between(counts)).toBeCloseTo(0.25 * 3.33 + 0.17 * 3.77 + 0.33 * 3.5 + 0.25 * 3.67, 12);
  });
});

describe('the worked example of eight rows', () => {
  const columns = [states([0, 0, 0, 0, 1, 1, 1, 1]), states([0, 0, 0, 1, 1, 2, 2, 2])];
  const cells = [...'ppppqqqq'].map((a, row) => [a, 'xxxyyzzz'[row]]);

  test('entropies and mutual information', () => {
    const { mutual, normalized } = measureInformation(columns, compute);
    expectClose([...mutual.flat(), normalized[0][1]], [1, 0.75, 0.75, 1.5613, 0.5856], 1e-4);
  });

  test('K2 scores make the first column the parent', () => {
    const score = k2Scorer(columns);
    expectClose(
      [score(1, [0]), score(1, []), score(0, [1]), score(0, [])],
      [-8.1887, -10.1346, -4.5643, -6.4457],
      1e-4,
    );
    expect(directEdges(columns, [[1, 0]], compute)).toEqual([[0, 1]]);
  });

  test('distances between rows', () => {
    const near = 2.375 / 3.25;
    const { space } = measured(cells, { columns: nominal(cells) });
    expectClose(allDistances(compute, space)[0], [0, 0, 0, near, 1 + near, 2, 2, 2]);
  });
});

describe('the network', () => {
  test('has the edges left by the threshold and by conditional information, counted naively', () => {
    let triangles = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const cells = relatedCategories({ rows: 60, columns: 6, levels: 3, seed }).map((row) => [
        ...row,
        ...[1, 2].map((copy) => (row[3] === row[4] && row[copy] === 'level 0' ? 'level 1' : row[0])),
      ]);
      const entropy = (...columns) =>
        -sum(groupedBy(cells, columns).map(({ length }) => (length / 60) * Math.log2(length / 60)));
      const all = [...cells[0].keys()];
      const nmi = (a, b) => 2 - (2 * entropy(a, b)) / (entropy(a) + entropy(b));
      const best = all.map((a) => Math.max(...all.filter((b) => b !== a).map((b) => nmi(a, b))));
      const pairs = all.flatMap((a) => all.slice(a + 1).map((b) => [a, b]));
      const joined = new Set(
        pairs.filter(([a, b]) => nmi(a, b) >= Math.max(0.01, 0.9 * Math.min(best[a], best[b]))).map(String),
      );
      for (const [a, b, c] of pairs.flatMap(([a, b]) => all.slice(b + 1).map((c) => [a, b, c]))) {
        const sides = [`${a},${b}`, `${a},${c}`, `${b},${c}`];
        if (!sides.every((side) => joined.has(side))) continue;
        const given = (x, y, z) => entropy(x, z) + entropy(y, z) - entropy(x, y, z) - entropy(z);
        const amounts = [given(a, b, c), given(a, c, b), given(b, c, a)];
        joined.delete(sides[amounts.findIndex((amount) => amount < Math.min(...amounts) + 1e-10)]);
        triangles++;
      }
      const { edges } = measured(cells, { columns: nominal(cells) }).network();
      expect(new Set(edges.map(({ parent, child }) => [parent, child].sort().join()))).toEqual(joined);
    }
    expect(triangles).toBeGreaterThan(10);
  });

  test('never closes a cycle, nor gives a column a fourth parent', () => {
    // Between copies the gains tie, so an edge points the way that it is given unless that is barred.
    const copies = Array(8).fill(states([0, 1, 0, 1, 1, 0]));
    const direct = (text) =>
      directEdges(
        copies,
        text.split(' ').map((pair) => [...pair].map(Number)),
        compute,
      )
        .map((pair) => pair.join(''))
        .join(' ');
    expect(direct('01 12 23 30')).toBe('01 12 23 03');
    const constant = Array(8).fill(states([0, 0]));
    const intoBoth = [0, 1, 2].flatMap((parent) => [6, 7].map((child) => [parent, child]));
    expect(directEdges(constant, [...intoBoth, [3, 6], [6, 7]], compute)).toEqual([...intoBoth, [6, 3]]);
  });

  test('on a wide table takes in the categories first, and says so', () => {
    const { cells } = mixedTable({ rows: 40, numbers: 520, categories: 2 });
    const { network, notices } = measured(cells);
    expect(notices).toContain('network-columns');
    const joined = new Set(network().edges.flatMap(({ parent, child }) => [parent, child]));
    expect([497, 498, 519, 520, 521].filter((column) => joined.has(column))).toEqual([497, 520, 521]);
  });
});

describe('the distance', () => {
  test("is the weighted sum of the paper's terms, taken rule by rule", () => {
    const shapes = fc.record({
      rows: fc.integer({ min: 20, max: 40 }),
      columns: fc.integer({ min: 1, max: 5 }),
      levels: fc.integer({ min: 2, max: 6 }),
      seed: fc.nat(),
    });
    const property = fc.property(shapes, (shape) => {
      const cells = relatedCategories(shape);
      const columns = nominal(cells).map((column, i) => ({ ...column, weight: 0.5 + i }));
      const { space, network } = measured(cells, { columns });
      const { edges } = network();
      const deltas = columns.map((_, column) => {
        const parents = edges.filter(({ child }) => child === column).map(({ parent }) => parent);
        const rules = groupedBy(cells, parents);
        const term = (rows, a, b) => {
          const [p, q] = [a, b].map(
            (state) => rows.filter((row) => row[column] === state).length / rows.length,
          );
          return p > 0 === q > 0 ? 1 - p + (1 - q) : 1 - Math.max(p, q) + 1 + 2;
        };
        const d = (a, b) =>
          a === b ? 0 : sum(rules.map((rows) => (rows.length / cells.length) * term(rows, a, b)));
        const seen = [...new Set(cells.map((row) => row[column]))];
        const longest = Math.max(...seen.flatMap((a) => seen.map((b) => d(a, b))));
        return (a, b) => d(a[column], b[column]) / longest || 0;
      });
      expectClose(
        allDistances(compute, space).flat(),
        cells.flatMap((a) =>
          cells.map((b) => sum(deltas.map((delta, i) => columns[i].weight * delta(a, b)))),
        ),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('scales numbers by their range, fills their gaps, and is shared out by column', () => {
    const cells = [
      [-9.5, 'red', 'yes'],
      ['', 'red', ''],
      [-1.5, 'blue', 'no'],
      [-7.5, 'green', 'no'],
    ];
    const columns = [{ name: 'x1', type: 'numeric', weight: 4 }, ...nominal(cells).slice(1)];
    const { space } = measured(cells, { columns });
    const distance = allDistances(compute, space)[0][1];
    const shares = Object.fromEntries(distanceShares(space, 0, 1, compute));
    expect(Object.keys(shares).sort()).toEqual(['x1', 'x3']);
    expectClose([shares.x1 * distance, shares.x3 * distance], [(4 * 2) / 8, distance - 1]);
  });

  test('keeps thousands of rare values apart without a table of them all', () => {
    const cells = Array.from({ length: 30_000 }, (_, row) => [
      `item ${row < 15_000 ? row % 2 : row}`,
      row % 7,
    ]);
    const { space, notices } = measured(cells, { columns: nominal(cells) });
    expect(notices).toEqual(expect.arrayContaining(['rare-states', 'network-sample']));
    expect(space.ruler.length).toBeLessThan(5000);
    // These rows agree in the second column. Two rare values occur under every rule, so only their rarity counts.
    const found = measureFrom(space, 29_999, compute.ints([29_999, 29_992, 4]), compute.floats(3), compute);
    expect(found[0]).toBe(0);
    expect(found[2] / found[1]).toBeCloseTo((2 - 0.25) / 2, 3);
  });
});
