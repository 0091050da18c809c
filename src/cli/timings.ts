import type { Step } from '../analysis/stages';

type Part = Step | 'write';

/** Splits a run's time among its steps, leaving none of it out. */
export class Timings {
  private readonly totals: Record<Part, number> = { read: 0, prepare: 0, fit: 0, assess: 0, write: 0 };
  private current: Part = 'read';
  private since = performance.now();

  begin(part: Part): void {
    const now = performance.now();
    this.totals[this.current] += now - this.since;
    [this.current, this.since] = [part, now];
  }

  finish(): Record<string, number> {
    this.begin(this.current);
    return Object.fromEntries(
      Object.entries(this.totals).map(([part, total]) => [part, Math.round(10 * total) / 10]),
    );
  }
}
