// Scores Kindred beside its peers on a folder of labelled CSVs, whose truth is in a column called "class".
// Where that says inlier or outlier the outlier methods are scored, and otherwise the clustering methods.
// npm run bench:quality -- FOLDER... [--seeds N] [--told-k] [--methods a,b] [--no-peers]
// npm run bench:quality -- FOLDER --pairs|--paper [--seeds N]
// npm run bench:quality -- FOLDER --relation [--seeds N] [--methods a,b]
// npm run bench:quality -- --generated [--methods a,b] [--no-peers]
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { scoreClustering } from './quality/clustering';
import { reportGenerated } from './quality/generated';
import { labelsOutliers, reportOutliers } from './quality/outliers';
import { reportPairs } from './quality/pairs';
import { reportPaper } from './quality/paper';
import { tablePrinter } from './quality/printer';
import { reportRelation } from './quality/relation';
import type { Scores } from './quality/trial';

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '3' },
    'told-k': { type: 'boolean', default: false },
    methods: { type: 'string' },
    'no-peers': { type: 'boolean', default: false },
    pairs: { type: 'boolean', default: false },
    paper: { type: 'boolean', default: false },
    relation: { type: 'boolean', default: false },
    generated: { type: 'boolean', default: false },
  },
});

const scratch = mkdtempSync(join(tmpdir(), 'kindred-quality-'));
const seeds = Number(values.seeds);
const options = {
  toldK: values['told-k'],
  methods: values.methods?.split(','),
  peers: !values['no-peers'],
  scratch,
};
const filesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.csv'))
    .map((name) => join(folder, name));

function reportClustering(folders: string[]) {
  const print = tablePrinter('Set');
  const all = folders.flatMap((folder) => {
    const results = filesIn(folder).flatMap((file): Scores[] => {
      const runs = scoreClustering(file, seeds, options);
      print(basename(file, '.csv'), runs);
      return runs;
    });
    print(`**Mean of ${basename(folder)}**`, results);
    return results;
  });
  if (folders.length > 1) print('**Mean of all**', all);
}

try {
  const ofOutliers = folders.filter((folder) => filesIn(folder).every(labelsOutliers));
  const ofClasses = folders.filter((folder) => !ofOutliers.includes(folder));
  if (values.pairs) reportPairs(ofClasses.flatMap(filesIn), seeds);
  else if (values.paper) reportPaper(ofClasses.flatMap(filesIn), seeds);
  else if (values.relation) reportRelation(ofClasses.flatMap(filesIn), seeds, options.methods);
  else reportClustering(ofClasses);
  for (const folder of ofOutliers) {
    const sets = filesIn(folder).map((file) => ({ name: basename(file, '.csv'), files: [file] }));
    reportOutliers(sets, seeds, options);
  }
  if (values.generated) reportGenerated(options);
  else if (folders.length === 0)
    console.error('Name a folder of CSV files that have a "class" column, or add --generated.');
} finally {
  rmSync(scratch, { recursive: true });
}
