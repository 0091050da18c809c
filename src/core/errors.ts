/** Input that can't be used. The message is one or two sentences naming the cause and the mend. */
export class InputError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Unwinds a computation whose answer is no longer wanted. */
export class Cancelled extends Error {}

/** An error as plain data, because its class doesn't survive the trip to another thread. */
export type Failure =
  | { kind: 'cancelled' }
  | { kind: 'input'; code: string; message: string }
  | { kind: 'fault'; message: string };

export function failureFrom(error: unknown): Failure {
  if (error instanceof Cancelled) return { kind: 'cancelled' };
  if (error instanceof InputError) return { kind: 'input', code: error.code, message: error.message };
  return { kind: 'fault', message: error instanceof Error ? error.message : String(error) };
}

export function errorFrom(failure: Failure): Error {
  if (failure.kind === 'cancelled') return new Cancelled();
  return failure.kind === 'input'
    ? new InputError(failure.code, failure.message)
    : new Error(failure.message);
}
