import '../../controls/field.css';
import type { VNode } from 'preact';
import type { Failure } from '../../../src/core/errors';

/** Why something that the user asked for wasn't done. Unlike a failed result, it offers no reset. */
export function Problem({ failure }: { failure?: Failure }): VNode | null {
  if (!failure || failure.kind === 'cancelled') return null;
  return (
    <p class="field-problem" role="alert">
      {failure.message}
    </p>
  );
}
