import { expect, test } from 'vitest';
import { randomIndex, randomNormal, seededRandom } from '../../src/core/random';
import { profileGroups } from '../../src/explain/profile';
import { toCsv } from '../generate';
import { open, testCompute } from '../helpers';

const compute = testCompute();

/** Records with every kind of column. A missing cell is ''. */
function records(count, seed, gaps = 0) {
  const random = seededRandom(seed);
  const pick = (levels) => levels[randomIndex(random, levels.length)];
  const orGap = (cell) => (random() < gaps ? '' : cell);
  return Array.from({ length: count }, () => ({
    age: 18 + randomIndex(random, 60),
    spend: orGap(Number(Math.exp(5 + 1.5 * randomNormal(random)).toFixed(2))),
    ratio: orGap(Number(random().toFixed(4))),
    city: orGap(pick(['Oslo', 'Lima', 'Pune', 'Kyiv', 'Cork', 'Graz', 'Nice'])),
    size: orGap(pick(['tiny', 'small', 'medium', 'large', 'huge'])),
    member: orGap(pick(['yes', 'no'])),
    joined: orGap(new Date(Date.UTC(2020, 0, 1 + randomIndex(random, 1400))).toISOString().slice(0, 10)),
  }));
}

const columns = [
  { name: 'size', type: 'ordinal' as const, order: ['tiny', 'small', 'medium', 'large', 'huge'] },
  { name: 'joined', type: 'date' as const },
];

function profilesOf(rows, labels, input: object = { columns }) {
  const { stages, recipe } = open(compute, toCsv(rows.map(Object.values), Object.keys(rows[0])), input);
  const count = Math.max(...labels) + 1;
  return profileGroups(stages.prepared(recipe).value, Int32Array.from(labels), count, compute).profiles;
}

const profileOf = (rows, holds, input?) =>
  profilesOf(
    rows,
    rows.map((row) => (holds(row) ? 0 : -1)),
    input,
  )[0];

/** Evaluates a condition from its printed text alone. */
function meetsText(row, text) {
  const name = Object.keys(row).find((key) => text.includes(key)) ?? '';
  const cell = row[name];
  if (cell === '') return / is missing$| \(or missing\)$/.test(text);
  const read = (bound) => (name === 'joined' ? bound : Number(bound));
  const rank = (level) => columns[0].order?.indexOf(level) ?? NaN;
  const forms: [RegExp, (...parts: string[]) => boolean][] = [
    [/is (missing|present)$/, (state) => state === 'present'],
    [/^(\S+) ≤ \w+ ≤ (\S+)$/, (from, to) => cell >= read(from) && cell <= read(to)],
    [/≥ (\S+)$/, (from) => cell >= read(from)],
    [/≤ (\S+)$/, (to) => cell <= read(to)],
    [/≠ (\S+)$/, (level) => cell !== level],
    [/neither (\S+) nor (\S+)$/, (...levels) => !levels.includes(cell)],
    [/from (\S+) to (\S+)$/, (from, to) => rank(cell) >= rank(from) && rank(cell) <= rank(to)],
    [/= (.+)$/, (levels) => levels.split(' or ').includes(String(cell))],
  ];
  for (const [form, holds] of forms) {
    const match = form.exec(text.replace(/ \(or missing\)$/, ''));
    if (match) return holds(...match.slice(1));
  }
  throw new Error(`Can't read ${text}`);
}

function meetsFields(row, { column, from, to, levels, except, missing = false }) {
  const cell = row[column];
  if (cell === '') return missing;
  if (levels) return levels.includes(cell);
  return except ? !except.includes(cell) : !(cell < from) && !(cell > to);
}

test.each(Array.from({ length: 16 }, (_, seed) => seed))(
  'precision and coverage are those of the rule as printed, on every row, seed %i',
  (seed) => {
    const rows = records(seed % 4 === 0 ? 6000 : 300, seed, seed % 2 ? 0.25 : 0.02);
    const random = seededRandom(seed);
    const centers = rows.slice(0, 2 + (seed % 5));
    const keys = Object.keys(rows[0]).filter(() => random() < 0.5);
    const unlike = (a, b) =>
      typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) / (a + b) : Number(a !== b) / 2;
    const labels = rows.map((row) => {
      const costs = centers.map((center) =>
        [...keys, 'age'].reduce((total, key) => total + unlike(row[key], center[key]), 0),
      );
      return random() < 0.05 ? -1 : costs.indexOf(Math.min(...costs));
    });
    const profiles = profilesOf(rows, labels);
    expect(profiles.some(({ rule }) => rule !== '')).toBe(true);
    profiles.forEach(({ rule, conditions, precision, coverage }, group) => {
      const met = rows.map((row) => rule === '' || rule.split(', ').every((text) => meetsText(row, text)));
      const hits = met.filter((meets, row) => meets && labels[row] === group).length;
      expect(conditions.length).toBeLessThanOrEqual(3);
      expect(rows.map((row) => conditions.every((condition) => meetsFields(row, condition)))).toEqual(met);
      expect(precision).toBe(hits / met.filter(Boolean).length);
      expect(coverage).toBe(hits / labels.filter((label) => label === group).length);
    });
  },
);

test.each([
  ['age ≥ 65', ({ age }) => age >= 65],
  ['age = 30', ({ age }) => age === 30],
  ['30 ≤ age ≤ 45', ({ age }) => age >= 30 && age <= 45],
  ['age ≥ 20', ({ age }) => age >= 20],
  ['ratio ≤ 0.3', ({ ratio }) => ratio !== '' && ratio <= 0.3],
  ['ratio ≤ 0.3 (or missing)', ({ ratio }) => ratio <= 0.3],
  ['spend is missing', ({ spend }) => spend === ''],
  ['city ≠ Oslo', ({ city }) => city !== 'Oslo' && city !== ''],
  ['size = large or huge', ({ size }) => size === 'large' || size === 'huge'],
  ['joined ≥ 2022-07-01', ({ joined }) => joined >= '2022-07-01'],
  ['city = Lima, spend ≥ 200', ({ city, spend }) => city === 'Lima' && spend >= 200],
  [
    'age ≤ 50, member = yes, ratio ≥ 0.4',
    ({ age, member, ratio }) => age <= 50 && member === 'yes' && ratio >= 0.4,
  ],
])('the planted rule %s is recovered', (planted, holds) => {
  const { rule, precision, coverage } = profileOf(records(10_000, 1, 0.15), holds);
  expect([rule.split(', ').sort().join(', '), precision, coverage]).toEqual([planted, 1, 1]);
});

test('a planted rule is recovered although one label in twenty is wrong', () => {
  const random = seededRandom(9);
  const { rule } = profileOf(
    records(3000, 2),
    ({ age, member }) => (age >= 40 && member === 'no') !== random() < 0.05,
  );
  expect(rule.split(', ').sort()).toEqual(['age ≥ 40', 'member = no']);
});

test('rows picked at random get no rule', () => {
  const random = seededRandom(3);
  expect(profileOf(records(2000, 4), () => random() < 0.4)).toMatchObject({ rule: '', distinguishing: [] });
});

test('a contrast has the effect size, the medians and both distributions', () => {
  const rows = [1, 2, 3, 7, 8, 9, 10].map((x, i) => ({ x, kind: i < 4 ? 'a' : 'b' }));
  const input = { columns: [{ name: 'x', type: 'numeric' }], preparation: { scale: 'none' } };
  const [number, level] = profileOf(rows, ({ x }) => x < 5, input).distinguishing;
  // The means are 2 and 8.5, and the pooled variance is (2 + 5) / 5.
  expect(number).toMatchObject({ column: 'x', inside: 2, outside: 8.5, distribution: { bins: ['1', '10'] } });
  expect(number.effect).toBeCloseTo(-6.5 / Math.sqrt(1.4), 12);
  expect(level).toMatchObject({
    level: 'a',
    distribution: { bins: ['a', 'b'], inside: [1, 0], outside: [0.25, 0.75] },
  });
  expect(level.effect).toBeCloseTo(Math.PI - Math.PI / 3, 12);
});

test('a name or a level that could be misread is quoted, and a long heading is shortened', () => {
  const ruleFor = (name, cellOf) => {
    const rows = Array.from({ length: 40 }, (_, i) => ({ [name]: cellOf(i % 4), z: i % 3 }));
    return profilesOf(
      rows,
      rows.map((_, i) => (i % 4 ? -1 : 0)),
      {},
    )[0].rule;
  };
  expect(ruleFor('drink', (i) => ['tea or coffee', 'milk', 'soda', 'water'][i])).toBe(
    'drink = "tea or coffee"',
  );
  expect(ruleFor('1998', (i) => (i ? 'wet' : 'dry'))).toBe('"1998" = dry');
  expect(ruleFor(`Which ${'very '.repeat(30)}good film?`, (i) => (i ? 'no' : 'yes'))).toMatch(
    /^Which.{20,30}….{15,25}good film\? = yes$/,
  );
});

test("a survey's tick box is ticked or not", () => {
  const rows = Array.from({ length: 40 }, (_, i) => ({ 'Seen: Jaws': i % 4 ? '' : 'Jaws', z: i % 3 }));
  const labels = rows.map((_, i) => (i % 4 ? 1 : 0));
  const input = { columns: [{ name: 'Seen: Jaws', type: 'asymmetric' }] };
  expect(profilesOf(rows, labels, input).map(({ rule }) => rule)).toEqual([
    'Seen: Jaws is ticked',
    'Seen: Jaws is not ticked',
  ]);
});
