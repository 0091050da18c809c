import { t } from '@vscode/l10n';
import { Command } from 'commander';
import { version } from '../../package.json';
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

/** Every command, in the order of the help and of the manual. */
export function createProgram(): Command {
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

  return program;
}
