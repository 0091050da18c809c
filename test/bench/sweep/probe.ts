// Preloaded into every thread of a trial, to find the longest stretch of work that Cancel couldn't have stopped.
import { existsSync, readFileSync } from 'node:fs';
import { getEnvironmentData, MessagePort } from 'node:worker_threads';
import { type GapRecord, noteGap } from './gap-record';

const SCHEDULER_FILE = '/proc/thread-self/schedstat';
/** The clock is slow to read, so gaps shorter than this are run together. */
const RESOLUTION_MILLISECONDS = 5;

/** Linux tells a thread's own CPU time, which other programs don't lengthen. */
const busyMilliseconds = existsSync(SCHEDULER_FILE)
  ? () => parseInt(readFileSync(SCHEDULER_FILE, 'latin1')) / 1e6
  : () => performance.eventLoopUtilization().active;

function watchCheckpoints(record: GapRecord) {
  let last: { at: number; busy: number } | undefined;
  const pass = () => {
    if (last && performance.now() - last.at < RESOLUTION_MILLISECONDS) return;
    if (last) noteGap(record, busyMilliseconds() - last.busy, callers);
    last = { at: performance.now(), busy: busyMilliseconds() };
  };
  // A checkpoint reads the cancel flag, and a reply ends the work.
  const passingFirst = <Callee extends object>(callee: Callee) =>
    new Proxy(callee, {
      apply: (target, self, list) => (pass(), Reflect.apply(target as () => unknown, self, list)),
    });
  Atomics.load = passingFirst(Atomics.load);
  MessagePort.prototype.postMessage = passingFirst(MessagePort.prototype.postMessage);
}

/** The product's innermost functions on the stack. */
function callers() {
  Error.stackTraceLimit = 30;
  const names = [...new Error().stack!.matchAll(/at ([\w.]+) .*-thread\.js/g)].map(([, name]) => name);
  return names
    .filter((name) => !/Compute\.|MessagePort|runBlock/.test(name))
    .slice(0, 2)
    .join(' in ');
}

const record = getEnvironmentData('gaps') as GapRecord | undefined;
if (record) watchCheckpoints(record);
