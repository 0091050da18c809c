// Times every method, distance, view, export and command on tables of many shapes: npm run bench:sweep -- --help
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { buildSync } from 'esbuild';
import { wholeNumberFrom } from '../../src/cli/arguments';
import { faultsOf, type Series } from './sweep/growth';
import { type Job, type Measurement, RESULT_PIPE } from './sweep/job';
import { makeTable, type Shape, SHAPES, type Size, SIZES } from './sweep/shapes';
import { subjects } from './sweep/subjects';
import { summarize } from './sweep/summary';

const ALL_SHAPES = Object.keys(SHAPES) as Shape[];
const BUILT = 'build/sweep-parts';
/** A script cuts off its own steps. This many limits pass before it is given up on. */
const LIMITS_FOR_A_SCRIPT = 20;

const program = new Command('npm run bench:sweep --')
  .argument('[words...]', 'pick subjects whose titles hold one of these, such as "outliers" or "panel map"')
  .addOption(
    new Option('--shapes <names...>', 'default: one for each subject, in rotation').choices(ALL_SHAPES),
  )
  .addOption(new Option('--sizes <names...>').choices(Object.keys(SIZES)).default(Object.keys(SIZES)))
  .option('--rows <n>', 'the usual size; a wide table has a fifth as many', wholeNumberFrom(2000), 2000)
  .option('--all', 'every shape for every subject')
  .option('--turn <n>', 'move the rotation on by so many shapes', wholeNumberFrom(0), 0)
  .option('--limit <seconds>', 'of CPU time, after which a step is cut off', wholeNumberFrom(1), 12)
  .option('--top <n>', 'how many of the slowest to list', wholeNumberFrom(2), 12)
  .option('--json <file>', 'write every measurement there')
  .parse();
const options = program.opts<{
  shapes?: Shape[];
  sizes: Size[];
  rows: number;
  all?: boolean;
  turn: number;
  limit: number;
  top: number;
  json?: string;
}>();

const folder = mkdtempSync(join(tmpdir(), 'kindred-sweep-'));
const rowCounts = new Map<string, number>();

function tableFor(shape: Shape, size: Size): Pick<Job, 'files' | 'rows'> {
  const [table, pairs] = ['table', 'pairs'].map((part) => join(folder, `${shape}-${size}-${part}.csv`));
  const files = { table, pairs, recipe: join(folder, 'recipe.json'), out: join(folder, 'out') };
  if (!existsSync(table)) {
    const made = makeTable(shape, Math.round(options.rows * SIZES[size]));
    writeFileSync(table, made.table);
    writeFileSync(pairs, made.pairs);
    writeFileSync(files.recipe, JSON.stringify({ version: 1, columns: [{ name: 'class', role: 'label' }] }));
    rowCounts.set(table, made.rows);
  }
  return { files, rows: rowCounts.get(table)! };
}

function runTrial(job: Job): Measurement[] {
  rmSync(job.files.out, { force: true });
  const seconds = job.limit * ('command' in job.work ? 1 : LIMITS_FOR_A_SCRIPT);
  const { output, stderr, status, error } = spawnSync(
    process.execPath,
    ['--require', `./${BUILT}/probe.js`, `${BUILT}/trial.js`, JSON.stringify(job)],
    { stdio: ['ignore', 'ignore', 'pipe', 'pipe'], encoding: 'utf8', timeout: 1000 * seconds },
  );
  const lines = output[RESULT_PIPE]!.split('\n').filter(Boolean);
  const steps = lines.map((line) => JSON.parse(line) as Measurement);
  if (status === 0 || ('command' in job.work && steps.length > 0)) return steps;
  const unmeasured = { step: '', seconds: 0, cpu: 0, megabytes: 0, addedMegabytes: 0 };
  return [
    ...steps,
    error
      ? { ...unmeasured, ending: 'cut off', seconds, cpu: seconds }
      : { ...unmeasured, ending: 'failed', message: /^\w*(Error|Ended).*/m.exec(stderr)?.[0] },
  ];
}

function sweep(): Series[] {
  const found = new Map<string, Series>();
  subjects.forEach(({ work, ...subject }, place) => {
    if (program.args.length > 0 && !program.args.some((word) => subject.title.includes(word))) return;
    const inTurn = ALL_SHAPES[(place + options.turn) % ALL_SHAPES.length];
    for (const shape of options.shapes ?? (options.all ? ALL_SHAPES : [inTurn])) {
      console.error(`${subject.title}, ${shape}`);
      for (const size of options.sizes) {
        const table = tableFor(shape, size);
        for (const run of runTrial({ ...table, work: work(table.files), limit: options.limit })) {
          const title = run.step ? `${subject.title}: ${run.step}` : subject.title;
          const { runs } = found.get(title + shape) ?? {};
          found.set(title + shape, { ...subject, title, shape, runs: { ...runs, [size]: run } });
        }
      }
      if (options.json) writeFileSync(options.json, JSON.stringify([...found.values()]));
    }
  });
  return [...found.values()];
}

try {
  const entryPoints = ['probe', 'trial'].map((name) => `test/bench/sweep/${name}.ts`);
  buildSync({ entryPoints, outdir: BUILT, bundle: true, platform: 'node' });
  const all = sweep();
  if (all.length === 0) throw new Error(`No subject's title holds: ${program.args.join(', ')}.`);
  console.log(
    `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}. The usual size is ${options.rows} rows.`,
  );
  console.log(summarize(all, options.top));
  if (all.some((series) => faultsOf(series).length > 0)) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
