import { t } from '@vscode/l10n';
import { InputError } from '../../core/errors';
import { displayDate } from '../cells';
import type { ValueField, WordField } from '../fields/field';
import { sharedArray } from '../shared-array';
import type { CategoryColumn } from '../table';
import { tally } from '../tally';
import { sum } from '../../core/statistics';
import { ranksOnScale } from '../values/scales';
import { choicesIn } from '../values/several-choices';
import { spellingKey } from '../values/text';
import { listOf, quoted } from '../../core/wording';
import type { Categories } from './draft';

/** Levels that no cell spells out. Not translated: a recipe's order names them, and must replay in any language. */
const SUPPLIED = { empty: '(empty)', present: 'present', no: 'no', yes: 'yes' };

const PRESENT = /^(?:1|yes|y|true|t|x|✓|✔|on|checked|selected|present|positive|ja|oui|是)$/;
const ABSENT = /^(?:0|no|n|false|f|off|unchecked|absent|negative|none|nein|non|否)$/;

export const meansPresent = (level: string): boolean => PRESENT.test(spellingKey(level));

const meansAbsent = (level: string): boolean => ABSENT.test(spellingKey(level));

/** Which of two levels means "present", if their words say so. */
export function statedPresence(levels: string[]): number | undefined {
  if (levels.some(meansAbsent)) return 1 - levels.findIndex(meansAbsent);
  return levels.some(meansPresent) ? levels.findIndex(meansPresent) : undefined;
}

/** Numbers or dates as levels, from low to high. */
export function asWords(field: ValueField): WordField {
  const { values } = field;
  const uses = tally(values);
  uses.delete(NaN);
  const sorted = [...uses.keys()].sort((a, b) => a - b);
  const codeOf = new Map(sorted.map((value, code) => [value, code]));
  const codes = sharedArray(Int32Array, values.length);
  for (let row = 0; row < values.length; row++) codes[row] = codeOf.get(values[row]) ?? -1;
  return {
    ...field,
    kind: 'words',
    codes,
    levels: sorted.map(field.kind === 'date' ? displayDate : String),
    counts: sorted.map((value) => uses.get(value)!),
    levelValues: field.kind === 'date' ? undefined : sorted,
  };
}

/** The levels as they are. */
export function unordered(
  { codes, levels, levelValues, missing }: WordField,
  type?: CategoryColumn['type'],
): Categories {
  return {
    type: type ?? (levels.length === 2 ? 'binary' : 'nominal'),
    codes,
    levels,
    missing,
    ...(levelValues && { levelValues }),
  };
}

/** The levels in their scale's order, if they are steps of a known one. */
export function scaleOrder({ levels }: WordField): string[] | undefined {
  const ranks = ranksOnScale(levels);
  return (
    ranks &&
    [...levels.keys()]
      .filter((code) => ranks[code] !== undefined)
      .sort((a, b) => ranks[a]! - ranks[b]!)
      .map((code) => levels[code])
  );
}

/** The levels in the given order. Any that it leaves out become missing. */
export function ordered(field: WordField, order: string[], type: 'ordinal' | 'asymmetric'): Categories {
  const keyOf = (level: string): string | number =>
    field.levelValues && !Number.isNaN(+level) ? +level : spellingKey(level);
  const levels = [...new Set(order)];
  const byKey = new Map(levels.map((level, code) => [keyOf(level), code]));
  const exact = new Map(levels.map((level, code) => [level, code]));
  const newCodes = field.levels.map((level) => exact.get(level) ?? byKey.get(keyOf(level)) ?? -1);
  const dropped = field.levels.filter((_, code) => newCodes[code] < 0);
  const levelValues = field.levelValues && levels.map(Number);
  return {
    type,
    codes: recoded(field.codes, newCodes),
    levels,
    missing: field.missing + sum(field.counts.filter((_, code) => newCodes[code] < 0)),
    ...(levelValues?.every(Number.isFinite) && { levelValues }),
    notices:
      dropped.length === 0
        ? []
        : [
            {
              code: 'off-scale',
              message: t(
                'In {0}, these are not on the scale and count as missing: {1}.',
                quoted(field.name),
                listOf(dropped.map(quoted)),
              ),
            },
          ],
  };
}

/** "Present" is the state that says so, such as 1 or yes, and otherwise the rarer one. */
export function asymmetric(field: WordField, order: string[] | undefined, emptyRows: number[]): Categories {
  const { levels, counts } = field;
  if (order?.length === 2) return ordered(field, order, 'asymmetric');
  requireTwoLevels(field);
  if (levels.length === 1) {
    if (!meansAbsent(levels[0])) return tickBox(field, emptyRows);
    return ordered(field, [levels[0], field.levelValues ? '1' : SUPPLIED.present], 'asymmetric');
  }
  const present = statedPresence(levels) ?? (counts[0] < counts[1] ? 0 : 1);
  return ordered(field, [levels[1 - present], levels[present]], 'asymmetric');
}

export function requireTwoLevels({ name, levels }: WordField): void {
  if (levels.length <= 2) return;
  throw new InputError(
    'column-type',
    t('{0} has {1} different values, so it cannot be binary. Make it nominal.', quoted(name), levels.length),
  );
}

/** One value or nothing. Nothing means "no", except in a row that is empty all along. */
export function tickBox(field: WordField, emptyRows: number[]): Categories {
  const codes = recoded(field.codes, [1], 0);
  for (const row of emptyRows) codes[row] = -1;
  const base = { type: 'asymmetric' as const, codes, missing: emptyRows.length };
  const [level] = field.levels;
  return level === '1'
    ? { ...base, levels: ['0', '1'], levelValues: [0, 1] }
    : { ...base, levels: [SUPPLIED.empty, level] };
}

/** A tick box for each of the choices that the cells list. */
export function splitChoices(field: WordField, separator: string): [choice: string, Categories][] {
  const lists = field.levels.map(
    (level) => new Map(choicesIn(level, separator).map((choice) => [spellingKey(choice), choice])),
  );
  const choices = new Map(lists.flatMap((list) => [...list]));
  return [...choices.keys()].sort().map((key) => {
    const codes = recoded(
      field.codes,
      lists.map((list) => Number(list.has(key))),
    );
    return [
      choices.get(key)!,
      { type: 'asymmetric', codes, levels: [SUPPLIED.no, SUPPLIED.yes], missing: field.missing },
    ];
  });
}

function recoded(codes: Int32Array, newCodes: number[], forMissing = -1): Int32Array {
  const result = sharedArray(Int32Array, codes.length);
  for (let row = 0; row < codes.length; row++)
    result[row] = codes[row] < 0 ? forMissing : newCodes[codes[row]];
  return result;
}
