import { t } from '@vscode/l10n';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { failureFrom } from '../core/errors';
import { classifyCommand } from './commands/classify';
import { clusterCommand } from './commands/cluster';
import { compareCommand } from './commands/compare';
import { describeCommand } from './commands/describe';
import { distanceCommand } from './commands/distance';
import { learnCommand } from './commands/learn';
import { methodsCommand } from './commands/methods';
import { outliersCommand } from './commands/outliers';
import { reportCommand } from './commands/report';
import { runCommand } from './commands/run';
import { schemaCommand } from './commands/schema';
import { similarCommand } from './commands/similar';
import { printable } from './text';

const UNUSABLE_INPUT = 1;
const WRONG_CALL = 2;
/** These errors come from the arguments alone, whatever the file holds. */
const WRONG_CALL_CODES = ['parameter', 'recipe', 'unknown-id'];

const program = new Command('kindred')
  .description(t("See which rows of a table belong together, which don't, and why."))
  .version(version)
  .exitOverride();
for (const add of [
  describeCommand,
  clusterCommand,
  compareCommand,
  outliersCommand,
  similarCommand,
  distanceCommand,
  learnCommand,
  classifyCommand,
  reportCommand,
  runCommand,
  methodsCommand,
  schemaCommand,
]) {
  add(program);
}

// A reader that stops early, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : UNUSABLE_INPUT),
);

try {
  program.parse();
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
