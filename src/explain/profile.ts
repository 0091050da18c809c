import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import { indices, largest } from '../core/arrays';
import { type Condition, conditionOf, passing } from './conditions';
import { type Contrast, contrastOf, groupEffects } from './contrasts';
import { binColumn, coarsened, type Described, sampleForGroups } from './group-sample';
import { type Candidate, findRule } from './rules';

/** What sets some rows apart from the rest. */
export interface Profile {
  /** Up to three conditions in original units, as a phrase; empty if none describes the rows. */
  rule: string;
  conditions: Condition[];
  /** Of the rows that meet the rule, the share in the group; and of the group, the share that meets it. */
  precision: number;
  coverage: number;
  /** The columns that set it apart, the strongest first. */
  distinguishing: Contrast[];
}

const CANDIDATE_COLUMNS = 30;
const COARSE_BINS = 48;
const MOST_DISTINGUISHING = 6;
/** Cohen calls this a small effect. */
const LEAST_EFFECT = 0.2;

/**
 * Profiles the rows labelled 0, 1 and so on up to `count`, each set against all other rows. A selection is the
 * case of one set. The search runs on `sampledRows` rows; precision and coverage are counted on all.
 */
export function profileGroups(
  described: Described,
  labels: Int32Array,
  count: number,
  compute: Compute,
): { profiles: Profile[]; sampledRows: number } {
  const { axes, rows } = described;
  const sample = sampleForGroups(described, labels, count);
  if (sample.sizes.includes(rows.length)) {
    const profiles = sample.sizes.slice(0, count).map((size) => withoutRule(size, rows.length));
    return { profiles, sampledRows: rows.length };
  }
  const effects = axes.map((axis) => (compute.checkpoint(), groupEffects(axis, sample)));
  const binned = new Map<number, Candidate>();
  const candidateAt = (i: number): Candidate => {
    const known = binned.get(i);
    if (known) return known;
    const fine = binColumn(axes[i].column, sample);
    binned.set(i, { fine, coarse: coarsened(fine, COARSE_BINS) });
    return candidateAt(i);
  };

  const names = axes.map(({ column }) => column.name);
  const everyRow = indices(rows.length);
  const profiles = sample.sizes.slice(0, count).map((size, group): Profile => {
    compute.progress(group / count);
    const strengths = effects.map((byGroup) => Math.abs(byGroup[group]));
    const strongest = largest(strengths, CANDIDATE_COLUMNS);
    const tests = findRule(strongest.map(candidateAt), sample, group);
    const met = passing(tests, rows, everyRow);
    let inside = 0;
    for (let i = 0; i < met.length; i++) if (labels[met[i]] === group) inside++;
    const conditions = tests.map((test) => conditionOf(test, names));
    return {
      rule: conditions
        .map(({ text }) => text)
        .reduce((earlier, text) => (earlier ? t('{0}, {1}', earlier, text) : text), ''),
      conditions,
      precision: inside / Math.max(1, met.length),
      coverage: inside / size,
      distinguishing: strongest
        .slice(0, MOST_DISTINGUISHING)
        .filter((i) => strengths[i] >= LEAST_EFFECT)
        .map((i) => contrastOf(candidateAt(i).fine, effects[i][group], sample, group)),
    };
  });
  return { profiles, sampledRows: sample.rows.length };
}

/** Every row meets the empty rule. */
export function withoutRule(size: number, rowCount: number): Profile {
  return { rule: '', conditions: [], precision: size / rowCount, coverage: 1, distinguishing: [] };
}
