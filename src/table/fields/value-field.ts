import { t } from '@vscode/l10n';
import type { Notice } from '../../core/notice';
import { displayDate } from '../cells';
import { countDistinct } from '../tally';
import { listOf, quoted } from '../../core/wording';
import type { Field, ValueField } from './field';
import { type DateFormat, type NumberFormat, readDate, readNumber } from './format';
import { type Profile, profileOf, suspectedCode } from './profile';
import type { Scanned } from './scan';

export type Naming = Pick<Field, 'index' | 'name' | 'heading'>;

export function valueField(
  naming: Naming,
  format: NumberFormat | DateFormat,
  scanned: Scanned,
  profile: Profile,
): ValueField {
  const { index, name, heading } = naming;
  const { strayCount, blankCount } = scanned;
  const values = scanned.cells as Float64Array;
  const suspect = format.kind === 'number' ? suspectedCode(profile) : undefined;
  const notices =
    format.kind === 'number' ? numberNotices(name, format, scanned) : dateNotices(name, format, values);
  if (strayCount > 0) notices.push(strayNotice(name, format, scanned));
  if (suspect !== undefined) {
    notices.push({
      code: 'missing-code',
      message: t(
        '{0} has the value {1}, far from its others. If that means "no value", add it to the missing values.',
        quoted(name),
        suspect,
      ),
    });
  }
  const missing = values.length - profile.count;
  return {
    index,
    name,
    heading,
    kind: format.kind,
    values,
    profile,
    missing,
    strayCount,
    blankCount,
    suspect,
    notices,
  };
}

/** A few odd cells leave a column numeric, and so do many that all say the same thing, such as "refused". */
export function toleratesStrays({ cells, strayCount, spellings }: Scanned): boolean {
  if (strayCount === 0) return true;
  const { count } = profileOf(cells as Float64Array);
  if (strayCount <= Math.max(count > 1 ? 1 : 0, count / 9)) return true;
  return spellings.length <= 3 && countDistinct(cells as Float64Array, 11) > 10;
}

function strayNotice(
  name: string,
  { kind }: NumberFormat | DateFormat,
  { strayCount, spellings }: Scanned,
): Notice {
  const examples = listOf(spellings.slice(0, 5).map(quoted));
  return {
    code: 'stray-cells',
    message:
      kind === 'number'
        ? t(
            'In {0}, cells that are not numbers count as missing ({1} in all): {2}.',
            quoted(name),
            strayCount,
            examples,
          )
        : t(
            'In {0}, cells that are not dates count as missing ({1} in all): {2}.',
            quoted(name),
            strayCount,
            examples,
          ),
  };
}

function numberNotices(name: string, format: NumberFormat, { limitCount }: Scanned): Notice[] {
  const notices: Notice[] = [];
  const { doubt, unit, hasBothMarks } = format;
  if (doubt) {
    notices.push({
      code: 'ambiguous-number',
      message: t(
        'In {0}, {1} was read as {2}. If that is wrong, set the decimal mark.',
        quoted(name),
        quoted(doubt),
        readNumber(doubt, format)?.value ?? '',
      ),
    });
  }
  if (hasBothMarks) {
    notices.push({
      code: 'mixed-decimals',
      message: t('{0} has both decimal points and decimal commas.', quoted(name)),
    });
  }
  if (/^\p{L}/u.test(unit)) {
    notices.push({
      code: 'unit',
      message: t('{0} was read as numbers, without the {1}.', quoted(name), quoted(unit)),
    });
  }
  if (limitCount > 0) {
    notices.push({
      code: 'limits',
      message: t(
        'In {0}, a cell with < or > counts as the limit itself ({1} in all).',
        quoted(name),
        limitCount,
      ),
    });
  }
  return notices;
}

function dateNotices(name: string, format: DateFormat, values: Float64Array): Notice[] {
  const { doubt } = format;
  if (!doubt || values.some((value) => new Date(value).getUTCDate() > 12)) return [];
  return [
    {
      code: 'ambiguous-date',
      message: t(
        'In {0}, {1} was read as {2}. If day and month are the other way round, set the date order.',
        quoted(name),
        quoted(doubt),
        displayDate(readDate(doubt, format)),
      ),
    },
  ];
}
