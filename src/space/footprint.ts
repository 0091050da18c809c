// What a method will hold in memory, and its refusal if that can't fit.
import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import { MOST_SHARED } from '../compute/heap';
import { formatMegabytes, MB, roomLeft } from '../compute/room';
import { InputError, OutOfMemory } from '../core/errors';
import { sum } from '../core/statistics';
import { distinctPoints } from './duplicates';
import { suitsSketches } from './neighbors/sketches';
import { indicatorNames, type Points } from './points';
import type { Space } from './space';

/** So many items, and the bytes that each takes in the table's shared memory and in ordinary arrays. */
export interface Holding {
  count: number;
  shared?: number;
  plain?: number;
}

/** What a method holds at its peak, beyond its input. Where that depends on the values, it is the least. */
export type Footprint = Holding[];

/** A method's input, with the number of rows that differ from each other. */
export type Sized<Input> = Input & { distinct: number };

export interface Estimate {
  title: string;
  footprint: (distinct: number) => Footprint;
}

/** Less than this is soon allocated, so it is left to the check on each array. */
const SMALL = 32 * MB;

/** The plain bytes that each method has had on a space. What it cached of them needs no room again. */
const granted = new WeakMap<Space, Map<string, number>>();

/** A copy of some of the rows. */
export function copyOf({ rowCount, stride }: Points, count = rowCount): Holding {
  return { count: Math.min(count, rowCount), shared: 8 * stride };
}

/** The same with an indicator for each level of a category. */
export function denseCopyOf(points: Points, count = points.rowCount): Holding {
  return { count: Math.min(count, points.rowCount), shared: 8 * indicatorNames(points).length };
}

/** A search tree over some of the rows: their copy, and its boxes or its 16-bit sketches. */
export function treeOf(space: Space, count: number): Holding {
  const slotBytes = suitsSketches(space) ? 10.3 : 9;
  return { count: Math.min(count, space.rowCount), shared: 4 + slotBytes * space.points.stride };
}

/** Runs a method unless its footprint can't fit. The refusal names `lean`, if that would fit. */
export function runIfRoom<Result>(
  space: Space,
  method: Estimate,
  lean: Estimate,
  compute: Compute,
  run: () => Result,
): Result {
  let distinct = space.rowCount;
  const { shared, plain } = totalOf(method.footprint(distinct));
  if (shared + plain < SMALL) return run();

  const lack = (estimate: Estimate): Shortage | undefined => shortageOf(estimate, space, distinct, compute);
  let shortage = lack(method);
  // Counting the copies takes a pass over the table, so it waits until it could matter.
  const least = shortage && totalOf(method.footprint(1));
  if (least && least.shared + least.plain < shared + plain) {
    distinct = distinctPoints(space.points, compute).firstRows.length;
    shortage = lack(method);
  }
  if (shortage) throw refusal(method.title, shortage, lack(lean) ? undefined : lean.title);

  const result = run();
  granted.set(space, (granted.get(space) ?? new Map<string, number>()).set(method.title, plain));
  return result;
}

export function totalOf(footprint: Footprint): { shared: number; plain: number } {
  return {
    shared: sum(footprint.map(({ count, shared = 0 }) => count * shared)),
    plain: sum(footprint.map(({ count, plain = 0 }) => count * plain)),
  };
}

interface Shortage {
  need: number;
  free: number;
  /** Whether it is the shared memory's end that is in the way, and not the machine's. */
  isPastEnd: boolean;
}

function shortageOf(
  method: Estimate,
  space: Space,
  distinct: number,
  compute: Compute,
): Shortage | undefined {
  const { shared, plain } = totalOf(method.footprint(distinct));
  const [points, coordinates] = [space.points.values, space.coordinates.values];
  const occupied =
    points.byteLength + (coordinates.byteOffset === points.byteOffset ? 0 : coordinates.byteLength);
  if (occupied + shared > MOST_SHARED) return { need: shared, free: MOST_SHARED - occupied, isPastEnd: true };

  // Shared memory never shrinks. The rest of it is free to use again, or holds cached work that may be this method's.
  const reused =
    Math.min(shared, compute.workspace.memory.buffer.byteLength - occupied) +
    Math.min(plain, granted.get(space)?.get(method.title) ?? 0);
  const [need, free] = [shared + plain, reused + Math.max(0, roomLeft())];
  return need > free ? { need, free, isPastEnd: false } : undefined;
}

function refusal(title: string, { need, free, isPastEnd }: Shortage, instead: string | undefined): Error {
  const values = [
    title,
    formatMegabytes(need, Math.ceil),
    formatMegabytes(free, Math.floor),
    instead ? t('Use {0}, which needs less.', instead) : t('Use fewer rows or columns.'),
  ];
  // The end of the shared memory is the same on every machine, so it is a limit like those on time.
  return isPastEnd
    ? new InputError(
        'too-large',
        t(
          '{0} needs about {1} MB of memory here, and {2} MB are left of the 4 GB that a table can have. {3}',
          ...values,
        ),
      )
    : new OutOfMemory(t('{0} needs about {1} MB of memory here, and {2} MB are free. {3}', ...values));
}
