// Times each workload beside its fastest peer: npm run bench [-- WORD], where WORD picks workloads by title.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseRecipe } from '../../src/analysis/recipe';
import { Stages } from '../../src/analysis/stages';
import { readShared } from '../../src/cli/files';
import { Compute, createWorkspace } from '../../src/compute/compute';
import { overlappingGroups, toCsv } from '../generate';
import { runPython } from './python';
import type { Workload } from './workload';
import { basics } from './workloads/basics';
import { density } from './workloads/density';
import { hierarchy } from './workloads/hierarchy';
import { outliers } from './workloads/outliers';

const workloads = [...basics, ...hierarchy, ...density, ...outliers];
const RUNS = 3;
const GROUPS = 12;

/** From a table in memory to the answer. Starting the threads is part of the time. */
async function timeKindred(workload: Workload, file: string) {
  const recipe = parseRecipe({ version: 1, preparation: { scale: 'none' }, ...workload.recipe });
  const options = { assets: 'dist', threads: workload.fromBytes ? undefined : 1 };
  let started = performance.now();
  const compute = new Compute(createWorkspace('dist'), options);
  const stages = new Stages(readShared(file), compute);
  if (!workload.fromBytes) {
    stages.table(recipe);
    options.threads = undefined;
    started = performance.now();
  }
  const answer = workload.run(stages, recipe);
  const seconds = (performance.now() - started) / 1000;
  await compute.close();
  return { seconds, answer: Array.from(answer) };
}

async function main() {
  const folder = mkdtempSync(join(tmpdir(), 'kindred-bench-'));
  const file = join(folder, 'table.csv');
  const word = (process.argv[2] ?? '').toLowerCase();
  console.log(
    `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}. Best of ${RUNS}.\n`,
  );
  console.log(
    '| Workload | Rows × columns | Kindred (s) | Peer | Peer (s) | Speed-up | Answers |\n|---|---|--:|---|--:|--:|---|',
  );
  try {
    for (const workload of workloads.filter(({ title }) => title.toLowerCase().includes(word))) {
      const { title, rows, columns, peer } = workload;
      const points = overlappingGroups(rows, columns, GROUPS);
      writeFileSync(file, toCsv(points));
      const runs = [];
      while (runs.length < RUNS) runs.push(await timeKindred(workload, file));
      const seconds = Math.min(...runs.map((run) => run.seconds));
      const theirs = runPython(`test/bench/peers/${peer[1]}.py`, peer[2], file, String(RUNS));
      const [verdict, asGood] = workload.compare(runs[0].answer, theirs.answer, points);
      if (!asGood) process.exitCode = 1;
      const size = `${rows.toLocaleString('en')} × ${columns}`;
      const times = [
        seconds.toFixed(2),
        peer[0],
        theirs.seconds.toFixed(2),
        `${(theirs.seconds / seconds).toFixed(1)}×`,
      ];
      console.log(`| ${[title, size, ...times, asGood ? verdict : `WORSE: ${verdict}`].join(' | ')} |`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

void main();
