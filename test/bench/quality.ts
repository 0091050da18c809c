// Scores Kindred beside its peers on a folder of labelled CSVs, whose truth is in a column called "class".
// npm run bench:quality -- FOLDER... [--seeds N] [--told-k] [--methods a,b] [--no-peers]
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { mean } from '../../src/core/statistics';
import { scoreClustering } from './quality/clustering';
import type { Scores } from './quality/trial';

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '3' },
    'told-k': { type: 'boolean', default: false },
    methods: { type: 'string' },
    'no-peers': { type: 'boolean', default: false },
  },
});

const line = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
const figures = (results: Scores[], names: string[]) =>
  names.map((name) =>
    mean(results.map((scores) => scores[name]))
      .toFixed(3)
      .replace('NaN', 'refused'),
  );

const scratch = mkdtempSync(join(tmpdir(), 'kindred-quality-'));
const options = {
  toldK: values['told-k'],
  methods: values.methods?.split(','),
  peers: !values['no-peers'],
  scratch,
};
try {
  const all: Scores[] = [];
  for (const folder of folders) {
    const first = all.length;
    for (const name of readdirSync(folder).filter((file) => file.endsWith('.csv'))) {
      const runs = scoreClustering(join(folder, name), Number(values.seeds), options);
      const names = Object.keys(runs[0]);
      if (all.length === 0)
        [
          ['Set', ...names],
          ['---', ...names.map(() => '--:')],
        ].forEach(line);
      line([basename(name, '.csv'), ...figures(runs, names)]);
      all.push(...runs);
    }
    line([`**Mean of ${basename(folder)}**`, ...figures(all.slice(first), Object.keys(all[0]))]);
  }
  if (folders.length > 1) line(['**Mean of all**', ...figures(all, Object.keys(all[0]))]);
  if (folders.length === 0) console.error('Name a folder of CSV files that have a "class" column.');
} finally {
  rmSync(scratch, { recursive: true });
}
