import { t } from '@vscode/l10n';
import type { Field } from '../fields/field';
import { labelStrength, namesCode, namesName } from '../fields/headings';
import type { Sheet } from '../read-sheet';
import { splitRow } from '../syntax/split';
import type { ColumnChoice, Role } from '../table';
import { share } from '../tally';
import { quoted } from '../../core/wording';
import type { Inference } from './infer';

/** A column on its way to a role. */
export interface Candidate extends Inference {
  name: string;
  field: Field;
  choice: Partial<ColumnChoice>;
  /** It is one of the choices that its field lists. */
  isPart?: boolean;
}

export interface Assignment {
  role: Role;
  reason: string;
}

const NAME_SAMPLE_ROWS = 20;
const LONGEST_NAME = 80;

/** The user's choices first; then at most one label and one name from the rest. */
export function assignRoles(candidates: Candidate[], sheet: Sheet): Assignment[] {
  const open = candidates.filter((candidate) => !chosenRole(candidate));
  const chosen = (role: Role): Candidate | undefined =>
    candidates.findLast((candidate) => chosenRole(candidate) === role);
  const likelyLabel = best(open, ({ name, identifies, draft }) =>
    identifies || draft.missing === sheet.rowCount ? 0 : labelStrength(name),
  );
  const label = chosen('label') ?? likelyLabel;
  const name =
    chosen('name') ??
    bestName(
      candidates.filter((candidate) => !candidate.choice.role),
      sheet,
    );

  const assignments = candidates.map((candidate): Assignment => {
    const role = chosenRole(candidate);
    if (candidate === label)
      return { role: 'label', reason: role ? t('your choice') : t('named like a label') };
    if (candidate === name)
      return { role: 'name', reason: role === 'name' ? t('your choice') : t('names the rows') };
    if (role === 'label' || candidate === likelyLabel)
      return ignored(t('{0} is the label instead', quoted(label!.name)));
    if (role === 'name') return ignored(t('{0} names the rows instead', quoted(name!.name)));
    if (candidate.draft.missing === sheet.rowCount) return ignored(t('no values'));
    if (role) return { role, reason: t('your choice') };
    return candidate.exclusion ? ignored(candidate.exclusion) : { role: 'feature', reason: '' };
  });
  if (assignments.some(({ role }) => role === 'feature')) return assignments;

  // A guess must not leave nothing to analyse: 1, 2, 3 on its own is data.
  const varies = ({ field }: Candidate): boolean =>
    field.kind === 'number' && field.profile.min < field.profile.max;
  const spare =
    open.find((candidate) => varies(candidate) && candidate !== label) ??
    (candidates.length === 1 ? open.find(varies) : undefined);
  if (spare) assignments[candidates.indexOf(spare)] = { role: 'feature', reason: '' };
  return assignments;
}

function chosenRole({ choice }: Candidate): Role | undefined {
  if (choice.type === 'text') return !choice.role || choice.role === 'feature' ? 'ignored' : choice.role;
  return choice.role ?? (choice.type || choice.bins !== undefined || choice.order ? 'feature' : undefined);
}

function ignored(reason: string): Assignment {
  return { role: 'ignored', reason };
}

function best(candidates: Candidate[], score: (candidate: Candidate) => number): Candidate | undefined {
  const scores = candidates.map(score);
  const highest = scores.reduce((a, b) => Math.max(a, b), 0);
  return highest > 0 ? candidates[scores.indexOf(highest)] : undefined;
}

/** A good name is in most rows, differs between them and is short; words beat codes, and codes a mix of both. */
function bestName(candidates: Candidate[], { reader, rowCount }: Sheet): Candidate | undefined {
  const texts = candidates.filter(({ identifies, choice }) =>
    choice.type ? choice.type === 'text' : identifies,
  );
  if (texts.length === 0) return undefined;
  const rows = Array.from({ length: Math.min(rowCount, NAME_SAMPLE_ROWS) }, (_, row) =>
    splitRow(reader.source, row),
  );
  return best(texts, ({ field, draft }) => {
    const cells = rows.map((row) => row[field.index] ?? '');
    const uniqueness = draft.type === 'text' ? draft.distinct / rowCount : 1;
    if (uniqueness < 0.5 || share(cells, (cell) => cell.length > LONGEST_NAME) > 0.25) return 0;
    const isWordy = !namesCode(field.heading) && share(cells, (cell) => /\d/.test(cell)) < 0.5;
    const isProse = share(cells, (cell) => cell.split(' ').length > 5) > 0.5;
    const isCode = share(cells, (cell) => cell.trim().includes(' ')) < 0.5;
    const merit = namesName(field.heading) ? 2 : isProse ? -0.5 : isWordy ? 0.3 : isCode ? 0.05 : 0;
    return Math.round(5 * uniqueness) / 5 + merit;
  });
}
