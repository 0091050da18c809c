import { t } from '@vscode/l10n';
import { OutOfMemory } from '../core/errors';
import { requireRoom } from './room';

const PAGE = 65_536;
/** All that 32-bit WebAssembly can address. */
export const MOST_SHARED = 2 ** 32;
const MIN_GROWTH = 64 * PAGE;
/** A cache line: keeps vectors aligned, and two threads off the same line. */
const ALIGNMENT = 64;

export interface Span {
  start: number;
  size: number;
}

/** The first page holds the kernels' constants. */
export function createMemory(): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: 1, maximum: MOST_SHARED / PAGE, shared: true });
  } catch {
    throw new OutOfMemory(
      t(
        "Kindred can't reserve its memory. Close other tables, or lift the limit on address space (ulimit -v).",
      ),
    );
  }
}

/**
 * One thread's allocator over the shared memory. Growing is atomic, and a thread hands out only the pages
 * that it grew itself, so no lock is needed.
 */
export class Heap {
  /** Ascending, and never adjacent. */
  private readonly gaps: Span[] = [];

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly zero: (start: number, size: number) => void,
  ) {}

  /** Reserves zeroed bytes. */
  take(bytes: number): Span {
    const size = Math.max(1, Math.ceil(bytes / ALIGNMENT)) * ALIGNMENT;
    const index = this.gaps.findIndex((gap) => gap.size >= size);
    if (index < 0) return this.grow(size);

    const gap = this.gaps[index];
    const span = { start: gap.start, size };
    gap.start += size;
    gap.size -= size;
    if (gap.size === 0) this.gaps.splice(index, 1);
    this.zero(span.start, size);
    return span;
  }

  give({ start, size }: Span): void {
    const { gaps } = this;
    const following = gaps.findIndex((gap) => gap.start > start);
    const index = following < 0 ? gaps.length : following;
    gaps.splice(index, 0, { start, size });
    for (const left of [index, index - 1]) {
      if (left < 0 || gaps[left].start + gaps[left].size !== gaps.at(left + 1)?.start) continue;
      gaps[left].size += gaps.splice(left + 1, 1)[0].size;
    }
  }

  private grow(size: number): Span {
    const pages = Math.ceil(Math.max(size, MIN_GROWTH) / PAGE);
    let start: number;
    requireRoom(pages * PAGE);
    try {
      start = this.memory.grow(pages) * PAGE;
    } catch {
      throw new OutOfMemory(
        t('This needs more memory than Kindred can have (4 GB at most). Use fewer rows or columns.'),
      );
    }
    if (pages * PAGE > size) this.give({ start: start + size, size: pages * PAGE - size });
    return { start, size };
  }
}
