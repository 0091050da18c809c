import type { Compute } from '../../../compute/compute';
import type { Floats } from '../../../compute/kernels';
import type { Field } from './field';

/** The marks that there is room for, for each point. Past that, climbs leave only their peaks. */
const MARKS = 4;

/** Places that finished climbs have passed, each with the attractor that it led to. */
export class Trails {
  /** A position this near to a mark is on its trail. */
  readonly reach: number;
  private readonly marks: Floats;
  private readonly squares: Floats;
  private readonly attractors: number[] = [];
  /** Counts the marks of the climb under way too, which have no attractor yet. */
  private markCount = 0;

  constructor(
    private readonly field: Field,
    private readonly compute: Compute,
  ) {
    const { rowCount, points } = field.space;
    this.reach = field.bandwidth / 2;
    this.squares = compute.floats((MARKS + 1) * rowCount);
    this.marks = compute.floats(this.squares.length * points.stride);
  }

  /** Leaves a mark on the way, if there is room. */
  mark(position: Floats): void {
    if (this.markCount < MARKS * this.field.space.rowCount) this.markPeak(position);
  }

  markPeak(position: Floats): void {
    this.marks.set(position, this.markCount++ * position.length);
  }

  /** Ends the climb under way. */
  leadTo(attractor: number): void {
    while (this.attractors.length < this.markCount) this.attractors.push(attractor);
  }

  attractorNear(position: Floats): number | undefined {
    const { attractors, squares } = this;
    this.compute.kernels.reducedDistances(
      this.field.space.ruler,
      position,
      this.marks,
      0,
      attractors.length,
      squares,
    );
    let attractor: number | undefined;
    for (let mark = 0, least = this.reach ** 2; mark < attractors.length; mark++) {
      if (squares[mark] >= least) continue;
      least = squares[mark];
      attractor = attractors[mark];
    }
    return attractor;
  }
}
