import type { Compute } from '../compute/compute';

/** A stage's result. The id is new each time it is computed, so later stages are keyed on it. */
export interface Staged<Value> {
  id: number;
  value: Value;
}

interface Entry extends Staged<unknown> {
  bytes: number;
  release(): void;
}

/** What may be kept beyond the results in use. */
const SPARE_BYTES = 200_000_000;
const SPARE_ENTRIES = 100;
const SNAPSHOTS_KEPT = 2;

/** Keeps stages' results, and frees the shared memory of the least recently used. */
export class StageCache {
  /** Least recently used first. */
  private readonly entries = new Map<string, Entry>();
  private readonly counted = new WeakSet<object>();
  private inUse = new Set<Entry>();
  private snapshots: Set<Entry>[] = [];
  private recipe: unknown;
  private recipeKey = '';
  private lastId = 0;

  constructor(private readonly compute: Compute) {}

  /** From now on, only what this recipe asks for counts as in use. */
  serve(recipe: unknown): void {
    if (recipe === this.recipe) return;
    this.recipe = recipe;
    const key = JSON.stringify(recipe);
    if (key !== this.recipeKey) [this.recipeKey, this.inUse] = [key, new Set()];
  }

  /** `key` holds the stage's name, the ids of the stages that it reads, and its part of the recipe. */
  get<Value>(key: unknown[], work: () => Value): Staged<Value> {
    const text = JSON.stringify(key);
    let entry = this.entries.get(text);
    if (!entry) {
      this.evict();
      const { value, release } = this.compute.hold(work);
      entry = { id: ++this.lastId, value, bytes: this.newBytesIn(value), release };
    }
    this.entries.delete(text);
    this.entries.set(text, entry);
    this.inUse.add(entry);
    return entry as Staged<Value>;
  }

  /** Keeps what is in use now for another thread to read, until newer snapshots replace it. */
  pinSnapshot(): void {
    this.snapshots = [new Set(this.inUse), ...this.snapshots].slice(0, SNAPSHOTS_KEPT);
  }

  private evict(): void {
    const pins = [this.inUse, ...this.snapshots];
    const spare = [...this.entries].filter(([, entry]) => !pins.some((pinned) => pinned.has(entry)));
    let bytes = spare.reduce((total, [, entry]) => total + entry.bytes, 0);
    spare.forEach(([key, entry], evicted) => {
      if (bytes <= SPARE_BYTES && spare.length - evicted <= SPARE_ENTRIES) return;
      bytes -= entry.bytes;
      entry.release();
      this.entries.delete(key);
    });
  }

  /** The size of the arrays in a value that no earlier result held. */
  private newBytesIn(value: unknown): number {
    if (!isObject(value) || this.counted.has(value)) return 0;
    const isView = ArrayBuffer.isView(value);
    const parts = isView ? [] : (Array.isArray(value) ? value : Object.values(value)).filter(isObject);
    // Most objects hold only numbers and text, and remembering them would cost more than looking again.
    if (isView || parts.length > 0) this.counted.add(value);
    return parts.reduce((total, part) => total + this.newBytesIn(part), isView ? value.byteLength : 0);
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
