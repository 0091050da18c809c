// The command line's reference, from what its help prints.
import { Command, type Option } from 'commander';
import { withTableOptions } from '../../src/cli/options';
import { createProgram } from '../../src/cli/program';
import { code, table } from './markdown';

const tableOptions = withTableOptions(new Command()).options;

export function commandReference(): string {
  return createProgram().commands.map(describeCommand).join('\n\n');
}

export function tableOptionReference(): string {
  const rows = tableOptions.map((option, i) => {
    const { helpGroupHeading: group = '' } = option;
    return [
      group === tableOptions[i - 1]?.helpGroupHeading ? '' : group.replace(/:$/, ''),
      ...describeOption(option),
    ];
  });
  return table(['Group', 'Option', 'What'], rows);
}

function describeCommand(command: Command): string {
  const { options, registeredArguments } = command;
  const readsTable = tableOptions.every((option) => isAmong(options, option));
  const usage = registeredArguments.map((argument) =>
    argument.required ? `<${argument.name()}>` : `[${argument.name()}]`,
  );
  const rows = readsTable
    ? options.filter((option) => !isAmong(tableOptions, option)).map(describeOption)
    : [
        ...registeredArguments.map(({ description }, i) => [code(usage[i]), description]),
        ...options.map(describeOption),
      ];
  const call = ['kindred', command.name(), ...usage].join(' ');
  return [
    `### ${command.name()}`,
    `${code(call)}: ${command.description()}.${readsTable ? ' Takes the [table options](#table-options).' : ''}`,
    ...(rows.length > 0 ? [table(['Option', 'What'], rows)] : []),
  ].join('\n\n');
}

function describeOption({ flags, description, mandatory, defaultValue }: Option): string[] {
  const note = mandatory ? ' (required)' : defaultValue === undefined ? '' : ` (default: ${defaultValue})`;
  return [code(flags), description + note];
}

function isAmong(options: readonly Option[], { flags }: Option): boolean {
  return options.some((option) => option.flags === flags);
}
