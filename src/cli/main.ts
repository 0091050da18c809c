import { CommanderError } from 'commander';
import { failureFrom } from '../core/errors';
import { createProgram } from './program';
import { printable } from './text';

const UNUSABLE_INPUT = 1;
const WRONG_CALL = 2;
/** These errors come from the arguments alone, whatever the file holds. */
const WRONG_CALL_CODES = ['parameter', 'recipe', 'unknown-id'];

// A reader that stops early, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : UNUSABLE_INPUT),
);

try {
  createProgram().parse();
} catch (error) {
  process.exitCode = report(error);
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
  const failure = failureFrom(error);
  if (failure.kind === 'cancelled') return UNUSABLE_INPUT;
  console.error(`kindred: ${printable(failure.message)}`);
  return failure.kind === 'input' && WRONG_CALL_CODES.includes(failure.code) ? WRONG_CALL : UNUSABLE_INPUT;
}
