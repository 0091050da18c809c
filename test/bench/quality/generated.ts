// Seeded tables whose faults or groups are known: the outlier methods, or with --told-k the clustering methods.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecipe } from '../../../src/analysis/recipe/recipe';
import { Session } from '../../../src/analysis/session';
import { Compute, createWorkspace } from '../../../src/compute/compute';
import { randomNormal, seededRandom } from '../../../src/core/random';
import { mean } from '../../../src/core/statistics';
import { type Cell, toCsv } from '../../generate';
import { overlappingClasses } from '../../generate-mixed';
import { scoreClustering } from './clustering';
import { chosenMethods, reportOutliers } from './outliers';
import { PLANTED, plantedSets, type PlantedTable } from './planted';
import { tablePrinter } from './printer';
import { type QualityOptions, type Scores, unlessRefused } from './trial';

const TABLES_A_SET = 3;
const ROW_COUNTS = [200, 1000, 5000];
const COLUMN_COUNTS = [1, 2, 5, 10, 25];
const FAULTY_SHARE = 0.01;

const gaussian = (z: number) => 50 + 10 * z;
const logNormal = (z: number) => 100 * Math.exp(z);
const GROSS_FAULTS: [string, typeof gaussian, (value: number, row: number) => number][] = [
  ['Gaussian, 10 deviations off', gaussian, (_, row) => gaussian(row % 2 ? -10 : 10)],
  ['Gaussian, 1000 times too large', gaussian, (value) => value * 1000],
  ['log-normal, 1000 times too large', logNormal, (value) => value * 1000],
  ['log-normal, 1000 times too small', logNormal, (value) => value / 1000],
];

const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

const MIXED_TABLES_A_SET = 10;
const MIXED_ROW_COUNTS = [200, 500, 2000];
/** Named by the columns that carry the groups. */
const MIXED_SETS = {
  Both: {},
  'Both, among noise': { clutter: 4 },
  Categories: { shift: 0, loyalty: 0.6 },
  Numbers: { shift: 2.2, loyalty: 0 },
};
const FOR_MIXED_TABLES = ['auto', 'kmeans', 'latent-class', 'kprototypes', 'rock'];

export function reportGenerated(options: QualityOptions) {
  if (options.toldK) reportMixed({ ...options, methods: options.methods ?? FOR_MIXED_TABLES });
  else reportFaults(options);
}

function reportMixed(options: QualityOptions) {
  const file = join(options.scratch, 'mixed.csv');
  const score = (shape: Parameters<typeof overlappingClasses>[0]) => {
    const { cells, labels } = overlappingClasses(shape);
    saveLabelled(cells, (row) => `group ${labels[row]}`, file);
    return scoreClustering(file, 1, options)[0];
  };
  printSets(
    'Columns with the groups',
    Object.entries(MIXED_SETS).flatMap(([name, shape]) =>
      MIXED_ROW_COUNTS.map((rows): [string, Scores[]] => [
        `${name}, ${rows} rows`,
        Array.from({ length: MIXED_TABLES_A_SET }, (_, i) => score({ ...shape, rows, seed: i + 1 })),
      ]),
    ),
    (ari) => ari.toFixed(3),
  );
}

function reportFaults(options: QualityOptions) {
  const sets = plantedSets(TABLES_A_SET);
  const saved = sets.map(({ name, tables }) => ({
    name,
    files: tables.map((table, i) => save(table, join(options.scratch, `${name} ${i}.csv`))),
  }));
  reportOutliers(saved, 1, options);
  printSets(
    'First reason is the planted column',
    sets
      .filter(({ tables }) => tables[0].alteredColumns.length > 0)
      .map(({ name, tables }) => [name, tables.map(namedShare)]),
  );

  const ids = chosenMethods(options);
  printSets(
    'Clean rows flagged',
    Object.entries({ Gaussian: gaussian, 'log-normal': logNormal }).flatMap(([name, shape]) =>
      COLUMN_COUNTS.map((columns): [string, Scores[]] => [
        `${name}, ${columns} columns`,
        ROW_COUNTS.map((rows) => flaggedShares(cleanTable(rows, columns, shape), rows, ids)),
      ]),
    ),
  );
  printSets(
    'Gross faults flagged',
    GROSS_FAULTS.map(([name, shape, spoil]) => [
      name,
      COLUMN_COUNTS.flatMap((columns) =>
        ROW_COUNTS.map((rows) => {
          const points = cleanTable(rows, columns, shape);
          const faulty = FAULTY_SHARE * rows;
          for (let row = 0; row < faulty; row++)
            points[row][row % columns] = spoil(points[row][row % columns], row);
          return flaggedShares(points, faulty, ids);
        }),
      ),
    ]),
  );
}

function printSets(title: string, sets: [string, Scores[]][], format = percent) {
  const print = tablePrinter(title, format);
  for (const [name, runs] of sets) print(name, runs);
  print(
    '**Mean**',
    sets.flatMap(([, runs]) => runs),
  );
}

function save({ points }: PlantedTable, file: string) {
  return saveLabelled(points, (row) => (row < PLANTED ? 'outlier' : 'inlier'), file);
}

function saveLabelled(cells: Cell[][], label: (row: number) => string, file: string) {
  const header = [...cells[0].map((_, i) => `x${i + 1}`), 'class'];
  const rows = cells.map((own, row) => [...own, label(row)]);
  writeFileSync(file, toCsv(rows, header));
  return file;
}

function cleanTable(rows: number, columns: number, shape: (z: number) => number) {
  const random = seededRandom(rows + columns);
  return Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => shape(randomNormal(random))),
  );
}

function openPoints(points: number[][]) {
  return new Session(Buffer.from(toCsv(points)), new Compute(createWorkspace('dist')));
}

/** Reasons are the same for every method. */
function namedShare({ points, alteredColumns }: PlantedTable): Scores {
  const session = openPoints(points);
  const recipe = parseRecipe({ version: 1 });
  const named = alteredColumns.map(
    (column, row) => session.explainRow(recipe, row).reasons.at(0)?.column === `x${column + 1}`,
  );
  return { share: mean(named.map(Number)) };
}

/** How many of the first `count` rows each method flags, as a share. */
function flaggedShares(points: number[][], count: number, ids: string[]): Scores {
  const { stages } = openPoints(points);
  const share = (id: string) => {
    const { scores, threshold } = stages.scores(parseRecipe({ version: 1, outliers: { id } })).value;
    return scores.subarray(0, count).filter((score) => score > threshold).length / count;
  };
  return Object.fromEntries(ids.map((id) => [id, unlessRefused(() => share(id))]));
}
