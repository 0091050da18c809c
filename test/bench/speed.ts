// Times each workload beside its peers: npm run bench [-- WORD] [--scale SHARE]
// WORD picks workloads by title, and SHARE shrinks every table for a quick trial.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseRecipe } from '../../src/analysis/recipe/recipe';
import { Stages } from '../../src/analysis/stages';
import { readShared } from '../../src/analysis/read-shared';
import { Compute, createWorkspace } from '../../src/compute/compute';
import { mean } from '../../src/core/statistics';
import { type Cell, overlappingGroups, toCsv } from '../generate';
import { bestOf, hasR, HOW_TO_GET_R, type Peer, type Sample, type Timing } from './peer';
import type { Workload } from './workload';
import { density } from './workloads/density';
import { distances } from './workloads/distances';
import { hierarchy } from './workloads/hierarchy';
import { outliers } from './workloads/outliers';
import { partition } from './workloads/partition';
import { reading } from './workloads/reading';

const WORKLOADS: Workload<Cell>[] = [
  ...partition,
  ...hierarchy,
  ...density,
  ...outliers,
  ...distances,
  ...reading,
];
const GROUPS = 12;
const FEWEST_ROWS = 200;

const groupsOfNumbers = (rows: number, columns: number) => overlappingGroups(rows, columns, GROUPS);

/** From a table in memory to the answer. Starting the threads is part of the time. */
async function timeKindred(workload: Workload<Cell>, file: string): Promise<Timing> {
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

/** Prints a workload's line, and gives its speed-up. `timings` holds the peers that have run on this table. */
async function race(workload: Workload<Cell>, sample: Sample, timings: Map<Peer, Timing | undefined>) {
  const ours = await bestOf(() => timeKindred(workload, sample.file));
  const rivals = [];
  for (const peer of workload.peers) {
    if (!timings.has(peer)) timings.set(peer, await peer.time(sample));
    const timing = timings.get(peer);
    if (timing) rivals.push({ ...peer, ...timing });
  }
  rivals.sort((a, b) => a.seconds - b.seconds);
  const verdicts = rivals.map(({ answer, differs }) => {
    const [verdict, isAsGood] = workload.compare(ours.answer, answer, sample.cells);
    if (isAsGood) return verdict;
    if (differs) return `${verdict} (${differs})`;
    process.exitCode = 1;
    return `WORSE: ${verdict}`;
  });
  const speedUp = rivals.length > 0 ? rivals[0].seconds / ours.seconds : undefined;
  const line = [
    workload.title + (workload.isCore ? ' †' : ''),
    `${sample.cells.length.toLocaleString('en')} × ${workload.columns}`,
    ours.seconds.toFixed(2),
    rivals.map(({ name, seconds }) => `${name} ${seconds.toFixed(2)}`).join('; ') || 'not installed',
    speedUp ? `${speedUp.toFixed(1)}×` : '',
    verdicts.join('; '),
  ];
  console.log(`| ${line.join(' | ')} |`);
  return speedUp;
}

/** Large tables are slow to make, so the workloads on one table run together. */
function groupByTable(workloads: Workload<Cell>[]): Workload<Cell>[][] {
  const groups: Workload<Cell>[][] = [];
  for (const workload of workloads) {
    const same = groups.find(
      ([{ rows, columns, table }]) =>
        rows === workload.rows && columns === workload.columns && table === workload.table,
    );
    if (same) same.push(workload);
    else groups.push([workload]);
  }
  return groups;
}

function readArguments() {
  const { values, positionals } = parseArgs({
    options: { scale: { type: 'string', default: '1' } },
    allowPositionals: true,
  });
  const word = positionals.join(' ').toLowerCase();
  const chosen = WORKLOADS.filter(({ title }) => title.toLowerCase().includes(word));
  const scale = Number(values.scale);
  if (chosen.length === 0) throw new Error(`No workload has "${word}" in its title.`);
  if (!(scale > 0 && scale < Infinity)) throw new Error('--scale takes a positive number, such as 0.05.');
  return { chosen, scale };
}

async function main() {
  const { chosen, scale } = readArguments();
  if (!hasR()) console.error(`${HOW_TO_GET_R}\n`);
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}.\n`);
  console.log(
    '| Workload | Rows × columns | Kindred (s) | Peers (s) | Speed-up | Answers |\n|---|---|--:|---|--:|---|',
  );
  const folder = mkdtempSync(join(tmpdir(), 'kindred-bench-'));
  const coreSpeedUps = [];
  try {
    for (const workloads of groupByTable(chosen)) {
      const { rows, columns, table = groupsOfNumbers } = workloads[0];
      const cells = table(Math.max(FEWEST_ROWS, Math.round(scale * rows)), columns);
      const sample = { file: join(folder, 'table.csv'), cells };
      writeFileSync(sample.file, toCsv(cells));
      const timings = new Map();
      for (const workload of workloads) {
        const speedUp = await race(workload, sample, timings);
        if (workload.isCore && speedUp) coreSpeedUps.push(speedUp);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  if (coreSpeedUps.length === 0) return;
  const [typical, least] = [Math.exp(mean(coreSpeedUps.map(Math.log))), Math.min(...coreSpeedUps)];
  console.log(
    `\n† Geometric mean of these ${coreSpeedUps.length}: ${typical.toFixed(1)}×. The least is ${least.toFixed(1)}×.`,
  );
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
