// Parsers for option values. Each throws what commander reports as a wrong call.
import { t } from '@vscode/l10n';
import { InvalidArgumentError } from 'commander';

export function number(text: string): number {
  const value = text.trim() === '' ? NaN : Number(text);
  if (Number.isFinite(value)) return value;
  throw new InvalidArgumentError(t('It must be a number.'));
}

export function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (Number.isSafeInteger(number(text)) && number(text) >= least) return number(text);
    throw new InvalidArgumentError(t('It must be a whole number of at least {0}.', least));
  };
}

/** Narrows a parser of numbers. */
export function between(least: number, most: number, parse = number): (text: string) => number {
  return (text) => {
    const value = parse(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      most < Infinity ? t('It must be from {0} to {1}.', least, most) : t('It must be {0} or more.', least),
    );
  };
}

export function share(text: string): number {
  if (number(text) > 0 && number(text) <= 1) return number(text);
  throw new InvalidArgumentError(t('It must be above 0 and at most 1, such as 0.9.'));
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text);
    if (choice) return choice;
    throw new InvalidArgumentError(t('It must be one of: {0}.', choices.join(', ')));
  };
}

export function repeated<Value>(
  parse: (text: string) => Value,
): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

/** NAME=VALUE, split at the last sign because a column's name may hold one. */
export function assignment<Value>(parse: (text: string) => Value): (text: string) => [string, Value] {
  return (text) => {
    const at = text.lastIndexOf('=');
    if (at < 0) throw new InvalidArgumentError(t('It must have the form NAME=VALUE.'));
    return [text.slice(0, at), parse(text.slice(at + 1))];
  };
}

export function numberOrWord(text: string): number | string {
  return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}
