import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import { InputError } from '../core/errors';
import type { Notice } from '../core/notice';
import { asClasses, convert } from './columns/convert';
import type { Draft } from './columns/draft';
import { type Inference, inferField } from './columns/infer';
import { assignRoles, type Candidate } from './columns/roles';
import type { Field } from './fields/field';
import { labelStrength } from './fields/headings';
import { uniqueNames } from './layout/names';
import type { Sheet } from './read-sheet';
import type { Column, ColumnChoice, Role, Table } from './table';
import { LISTED, quoted } from '../core/wording';

type Choices = Map<string, ColumnChoice>;

/** What a field is taken for doesn't depend on the choices, so it is worked out once. */
const inferences = new WeakMap<Sheet, Inference[]>();

/** Gives each column a type and a role: the user's where there is a choice, and otherwise inferred. */
export function typeColumns(sheet: Sheet, choiceList: ColumnChoice[], compute: Compute): Table {
  const choices: Choices = new Map();
  for (const choice of choiceList) choices.set(choice.name, { ...choices.get(choice.name), ...choice });
  const known = inferences.get(sheet) ?? [];
  inferences.set(sheet, known);
  const candidates = sheet.fields.flatMap((field, i) => {
    compute.checkpoint();
    return candidatesOf(field, (known[i] ??= inferField(field, sheet)), choices);
  });
  const names = uniqueNames(candidates.map(({ name }) => name));
  const assignments = assignRoles(candidates, sheet);

  const columnNotices = new Set<Notice>();
  const columns = candidates.map((candidate, i): Column => {
    compute.checkpoint();
    const { role, reason } = assignments[i];
    const draft = finalDraft(candidate, role, sheet, compute);
    if (role !== 'ignored' && draft.type !== 'text')
      draft.notices?.forEach((notice) => columnNotices.add(notice));
    const { index: field } = candidate.field;
    return { name: names[i], role, reason, weight: weightOf(candidate), field, ...withoutNotices(draft) };
  });

  const allNames = new Set(choices.size > 0 ? [...names, ...sheet.fields.map(({ name }) => name)] : []);
  const unknown = [...choices.keys()]
    .filter((name) => !allNames.has(name))
    .map((name) => ({
      code: 'unknown-column',
      message: t('There is no column called {0}.', quoted(name)),
    }));
  const suspects = sheet.fields.flatMap((field) => ('suspect' in field ? (field.suspect ?? []) : []));
  return {
    rowCount: sheet.rowCount,
    columns,
    headings: sheet.fields.map(({ heading }) => heading),
    source: sheet.reader.source,
    dialect: sheet.dialect,
    notices: [...sheet.notices, ...unknown, ...abridged([...columnNotices])],
    suspectedMissing: [...new Set(suspects)].map(String),
  };
}

/** A field is one column, or one a choice if its cells list several and the user doesn't want it whole. */
function candidatesOf(field: Field, inference: Inference, choices: Choices): Candidate[] {
  const choice: Partial<ColumnChoice> = choices.get(field.name) ?? {};
  const { role, type, weight } = choice;
  const staysWhole =
    !inference.parts ||
    role === 'label' ||
    role === 'name' ||
    (type ? type !== 'asymmetric' : labelStrength(field.name) > 0);
  if (staysWhole) return [{ name: field.name, field, choice, ...inference }];
  return inference.parts!.map(([part, draft]) => {
    const name = `${field.name}: ${part}`;
    return { name, field, draft, isPart: true, choice: { role, weight, ...choices.get(name) } };
  });
}

function finalDraft(
  { field, draft, choice, isPart }: Candidate,
  role: Role,
  sheet: Sheet,
  compute: Compute,
): Draft {
  const inferred =
    field.notices.length > 0 ? { ...draft, notices: [...field.notices, ...(draft.notices ?? [])] } : draft;
  if (field.missing === sheet.rowCount) return inferred;
  if (isPart)
    return choice.type && ['binary', 'nominal', 'ordinal'].includes(choice.type)
      ? ({ ...inferred, type: choice.type } as Draft)
      : inferred;

  const isCut = choice.bins !== undefined;
  if (role === 'label' && !isCut && !choice.order) {
    const classes = asClasses(field, sheet, compute);
    if (classes) return classes;
  }
  const orderedType = draft.type === 'asymmetric' ? 'asymmetric' : 'ordinal';
  const implied = isCut
    ? 'ordinal'
    : choice.order
      ? orderedType
      : role === 'feature' && draft.type === 'text'
        ? 'nominal'
        : undefined;
  const type = choice.type ?? implied;
  return type ? convert(field, type, choice, sheet, compute) : inferred;
}

function withoutNotices(draft: Draft): Draft {
  if (!draft.notices) return draft;
  const copy = { ...draft };
  delete copy.notices;
  return copy;
}

function weightOf({ name, choice: { weight = 1 } }: Candidate): number {
  if (Number.isFinite(weight) && weight >= 0) return weight;
  throw new InputError('weight', t('The weight of {0} must be a number, 0 or more.', quoted(name)));
}

/** A wide table can earn the same notice in thousands of columns. */
function abridged(notices: Notice[]): Notice[] {
  return [...new Set(notices.map(({ code }) => code))].flatMap((code) => {
    const alike = notices.filter((notice) => notice.code === code);
    if (alike.length <= LISTED) return alike;
    const last = alike[LISTED - 2];
    const message = t('{0} The same goes for {1} more columns.', last.message, alike.length - LISTED + 1);
    return [...alike.slice(0, LISTED - 2), { code, message }];
  });
}
