// How much memory is really left. A process that takes more is killed without a word, so it has to look first.
import { readFileSync } from 'node:fs';
import { totalmem } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { t } from '@vscode/l10n';
import { OutOfMemory } from '../core/errors';
import { formatCount } from '../core/wording';

export const MB = 2 ** 20;
/** Left for the rest of the process, and for what is allocated between two looks. */
const RESERVE = 100 * MB;
/** Up to this size an array is left to the checkpoints, because a look costs more than it does. */
const UNCHECKED = 2 * MB;
/** V8 gives up before a heap is quite full, and counts its nursery into the limit. */
const USABLE_HEAP = 0.8;
const NURSERY = 48 * MB;
/** No thread fills memory faster. */
const BYTES_PER_MILLISECOND = 2 * MB;
const LOOKS_APART = { least: 5, most: 250 };

let nextLook = performance.now() + LOOKS_APART.least;

/** Refuses an allocation of this size if the machine, the container or the process's limits have no room for it. */
export function requireRoom(bytes: number): void {
  if (bytes <= UNCHECKED) return;
  const room = roomLeft();
  if (bytes <= room) return;
  throw new OutOfMemory(
    t(
      'This needs another {0} MB of memory, and {1} MB are free. Use fewer rows or columns, or close other programs.',
      formatMegabytes(bytes, Math.ceil),
      formatMegabytes(room, Math.floor),
    ),
  );
}

/** Stops work whose many small allocations are using up the room. It looks the more often, the less is left. */
export function watchRoom(): void {
  if (performance.now() < nextLook) return;
  const { heap_size_limit, used_heap_size } = getHeapStatistics();
  const room = Math.min(roomLeft(), USABLE_HEAP * (heap_size_limit - NURSERY) - used_heap_size);
  if (room < 0) throw new OutOfMemory();
  const { least, most } = LOOKS_APART;
  nextLook = performance.now() + Math.max(least, Math.min(most, room / BYTES_PER_MILLISECOND));
}

/** The bytes that may still be taken. */
export function roomLeft(): number {
  return freeBytes() - RESERVE;
}

export function formatMegabytes(bytes: number, round: (megabytes: number) => number): string {
  return formatCount(Math.max(0, round(bytes / MB)));
}

function freeBytes(): number {
  const unused = Math.min(totalmem(), process.constrainedMemory() || Infinity) - process.memoryUsage.rss();
  // Other systems page out when memory is short, and what they call free says little.
  return process.platform === 'linux' ? Math.min(unused, inMachine(), inContainer(), inLimits()) : unused;
}

function inMachine(): number {
  const memory = figuresIn('/proc/meminfo');
  return 1024 * ((memory('MemAvailable:') ?? Infinity) + (memory('SwapFree:') ?? 0));
}

/** A container counts cached files as used, but gives them up on demand. */
function inContainer(): number {
  if ((process.constrainedMemory() || Infinity) >= totalmem()) return Infinity;
  const [current, older] = ['/sys/fs/cgroup/memory.stat', '/sys/fs/cgroup/memory/memory.stat'].map(figuresIn);
  const cached = (name: string): number => current(name) ?? older(`total_${name}`) ?? Infinity;
  return process.availableMemory() + cached('active_file') + cached('inactive_file');
}

/** What `ulimit -d` and `ulimit -v` leave. */
function inLimits(): number {
  const [limits, status] = ['/proc/self/limits', '/proc/self/status'].map(figuresIn);
  const left = (limit: string, used: string): number =>
    (limits(limit) ?? Infinity) - 1024 * (status(used) ?? 0);
  return Math.min(left('Max data size', 'VmData:'), left('Max address space', 'VmSize:'));
}

/** The number after a name at the start of a line, in a file that this system may not have. */
function figuresIn(path: string): (name: string) => number | undefined {
  try {
    const text = readFileSync(path, 'latin1');
    return (name) => {
      const digits = new RegExp(`^${name}\\s+(\\d+)`, 'm').exec(text)?.[1];
      return digits === undefined ? undefined : Number(digits);
    };
  } catch {
    return () => undefined;
  }
}
