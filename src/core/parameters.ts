import { t } from '@vscode/l10n';
import { InputError } from './errors';

interface Described {
  title: string;
  /** One line on what it changes and, without a `default`, how it is chosen from the data. */
  summary: string;
}

interface NumberParameter extends Described {
  type: 'integer' | 'number';
  min: number;
  max?: number;
  default?: number;
}

interface ChoiceParameter extends Described {
  type: 'choice';
  choices: readonly string[];
  default?: string;
}

export type Parameter = NumberParameter | ChoiceParameter;
export type ParameterSet = Record<string, Parameter>;
export type ParameterValues = Record<string, number | string>;

type ValueOf<P> = P extends { choices: readonly (infer Choice)[] } ? Choice : number;

/** What a `run` function receives: undefined only where the value is left to be chosen from the data. */
export type Settings<Set extends ParameterSet> = {
  [Name in keyof Set]: Set[Name] extends { default: unknown }
    ? ValueOf<Set[Name]>
    : ValueOf<Set[Name]> | undefined;
};

/** What methods and distances say about themselves. Forms, flags, validation and docs come from it. */
export interface Description<Set extends ParameterSet = ParameterSet> {
  id: string;
  title: string;
  /** One line on when to use it. */
  summary: string;
  /** Where it was published. */
  source: string;
  parameters: Set;
}

/** Checks the values a user gave, and adds the fixed defaults. */
export function settingsFor<Set extends ParameterSet>(
  { title, parameters }: Description<Set>,
  values: ParameterValues,
): Settings<Set> {
  const unknown = Object.keys(values).find((name) => !Object.hasOwn(parameters, name));
  if (unknown !== undefined) {
    const known = Object.keys(parameters).join(', ') || t('none');
    throw new InputError('parameter', t('{0} has no parameter "{1}". It takes: {2}.', title, unknown, known));
  }
  const entries = Object.entries(parameters).map(([name, parameter]) => {
    const expected = name in values && unmetExpectation(parameter, values[name]);
    if (expected) {
      throw new InputError('parameter', t('{0} must be {1}, not "{2}".', name, expected, values[name]));
    }
    return [name, values[name] ?? parameter.default];
  });
  return Object.fromEntries(entries) as Settings<Set>;
}

function unmetExpectation(parameter: Parameter, value: number | string): string | undefined {
  if (parameter.type === 'choice') {
    const { choices } = parameter;
    return choices.includes(String(value)) ? undefined : t('one of {0}', choices.join(', '));
  }
  const { type, min, max } = parameter;
  const isOfType = type === 'integer' ? Number.isInteger(value) : Number.isFinite(value);
  if (isOfType && Number(value) >= min && Number(value) <= (max ?? Infinity)) return undefined;
  const kind = type === 'integer' ? t('a whole number') : t('a number');
  return max === undefined ? t('{0} of at least {1}', kind, min) : t('{0} from {1} to {2}', kind, min, max);
}
