import { t } from '@vscode/l10n';

/** Input that can't be used. The message is one or two sentences naming the cause and the mend. */
export class InputError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Where powers of the numbers overflow, no pair is nearer than another, and every method would go astray. */
export class TooFarApart extends InputError {
  constructor() {
    super(
      'overflow',
      t(
        'Some rows are too far apart to measure. If huge numbers stand for missing cells, list them as missing; otherwise use robust scaling.',
      ),
    );
  }
}

/** Unwinds a computation whose answer is no longer wanted. */
export class Cancelled extends Error {}

/** Not an `InputError`: a result that left out whatever didn't fit would differ from one machine to the next. */
export class OutOfMemory extends Error {
  constructor(message = t('Kindred ran out of memory. Use fewer rows or columns, or close other programs.')) {
    super(message);
  }
}

/** How V8 and Node say that an array, a string, a map or a thread's heap can't grow. */
const NO_ROOM =
  /allocation failed|invalid string length|string longer than|maximum size exceeded|out of memory/i;

/** An error as plain data, because its class doesn't survive the trip to another thread. */
export type Failure =
  | { kind: 'cancelled' }
  | { kind: 'input'; code: string; message: string }
  | { kind: 'memory' | 'fault'; message: string };

export function failureFrom(error: unknown): Failure {
  if (error instanceof Cancelled) return { kind: 'cancelled' };
  if (error instanceof InputError) return { kind: 'input', code: error.code, message: error.message };
  if (error instanceof OutOfMemory) return { kind: 'memory', message: error.message };
  const message = error instanceof Error ? error.message : String(error);
  return NO_ROOM.test(message) ? failureFrom(new OutOfMemory()) : { kind: 'fault', message };
}

export function errorFrom(failure: Failure): Error {
  if (failure.kind === 'cancelled') return new Cancelled();
  if (failure.kind === 'memory') return new OutOfMemory(failure.message);
  return failure.kind === 'input'
    ? new InputError(failure.code, failure.message)
    : new Error(failure.message);
}
