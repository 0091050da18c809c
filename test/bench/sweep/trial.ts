// One subject on one table, in a process of its own so that its memory is its own. Writes each step's figures to a pipe.
import { readFileSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { setEnvironmentData } from 'node:worker_threads';
import { parseRecipe } from '../../../src/analysis/recipe/recipe';
import { AnalysisClient } from '../../../src/analysis/threads/client';
import { createGapRecord, takeGap } from './gap-record';
import { type Job, type Measurement, RESULT_PIPE } from './job';
import { type Panel, SCRIPTS } from './scripts';

const WATCH_MILLISECONDS = 10;
const MEGABYTE = 2 ** 20;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function send(measurement: Measurement) {
  writeSync(RESULT_PIPE, `${JSON.stringify(measurement)}\n`);
}

function runCommand(command: string[]) {
  const megabytesBefore = process.memoryUsage.rss() / MEGABYTE;
  let complaint = '';
  console.error = (message) => (complaint = String(message));
  process.on('exit', (code) => {
    const megabytes = process.resourceUsage().maxRSS / 1024;
    const ending = code === 0 ? 'done' : code === 1 ? 'refused' : 'failed';
    const figures = { seconds: process.uptime(), cpu: cpuSeconds(), megabytes };
    send({ step: '', ending, message: complaint, ...figures, addedMegabytes: megabytes - megabytesBefore });
  });
  process.argv.splice(1, Infinity, resolve('dist/cli.js'), ...command);
  return import(process.argv[1]);
}

class Ended extends Error {
  constructor(
    readonly ending: Measurement['ending'],
    message = '',
  ) {
    super(message);
  }
}

async function runScript({ files, rows, limit }: Job, script: keyof typeof SCRIPTS, choices: object) {
  const gaps = createGapRecord();
  setEnvironmentData('gaps', gaps);
  const client = new AnalysisClient({
    assets: resolve('dist'),
    readBytes: () => Promise.resolve(readFileSync(files.table)),
    onProgress() {},
  });
  const recipe = parseRecipe({ version: 1, columns: [{ name: 'class', role: 'label' }], ...choices });

  const ask = (async (kind, params) => {
    const { value, failure } = await client.ask({ kind, params } as Parameters<typeof client.ask>[0]);
    if (!failure) return value;
    if (failure.kind === 'cancelled') throw new Ended('cut off');
    throw new Ended(failure.kind === 'input' ? 'refused' : 'failed', failure.message);
  }) as Panel['ask'];

  async function measure(step: string, work: () => Promise<unknown>): Promise<Measurement> {
    const before = { at: performance.now(), cpu: cpuSeconds(), bytes: process.memoryUsage.rss() };
    let peak = before.bytes;
    takeGap(gaps);
    const watch = setInterval(() => {
      peak = Math.max(peak, process.memoryUsage.rss());
      if (cpuSeconds() - before.cpu > 2 * limit) void client.close();
      else if (cpuSeconds() - before.cpu > limit) client.cancel();
    }, WATCH_MILLISECONDS);
    const { ending, message } = await work().then(
      () => new Ended('done'),
      (error) => (error instanceof Ended ? error : new Ended('failed', String(error))),
    );
    clearInterval(watch);
    peak = Math.max(peak, process.memoryUsage.rss());
    const times = { seconds: (performance.now() - before.at) / 1000, cpu: cpuSeconds() - before.cpu };
    const memory = { megabytes: peak / MEGABYTE, addedMegabytes: (peak - before.bytes) / MEGABYTE };
    return { step, ending, message, ...times, ...memory, gap: takeGap(gaps) };
  }

  const time = async (step: string, work: () => Promise<unknown>) => send(await measure(step, work));
  await SCRIPTS[script]({ ask, time, recipe, rows, files });
  await client.close();
}

const job = JSON.parse(process.argv[2]) as Job;
void ('command' in job.work
  ? runCommand(job.work.command)
  : runScript(job, job.work.script, job.work.recipe));
