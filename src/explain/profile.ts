import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import { indices, largest } from '../core/arrays';
import { type Condition, conditionOf, passing, type Test } from './conditions';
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
const STRIP_ROWS = 8192;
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
    compute.checkpoint();
    const fine = binColumn(axes[i].column, sample);
    binned.set(i, { fine, coarse: coarsened(fine, COARSE_BINS) });
    return candidateAt(i);
  };

  const names = axes.map(({ column }) => column.name);
  const rules = sample.sizes.slice(0, count).map((_, group) => {
    compute.progress(group / count);
    const strengths = effects.map((byGroup) => Math.abs(byGroup[group]));
    const strongest = largest(strengths, CANDIDATE_COLUMNS);
    const distinguishing = strongest
      .slice(0, MOST_DISTINGUISHING)
      .filter((i) => strengths[i] >= LEAST_EFFECT)
      .map((i) => contrastOf(candidateAt(i).fine, effects[i][group], sample, group));
    return { tests: findRule(strongest.map(candidateAt), sample, group, compute), distinguishing };
  });
  const counts = countMeeting(rules, rows, labels, compute);
  const profiles = rules.map(({ tests, distinguishing }, group): Profile => {
    const { met, inside } = counts[group];
    const conditions = tests.map((test) => conditionOf(test, names));
    return {
      rule: conditions
        .map(({ text }) => text)
        .reduce((earlier, text) => (earlier ? t('{0}, {1}', earlier, text) : text), ''),
      conditions,
      precision: inside / Math.max(1, met),
      coverage: inside / sample.sizes[group],
      distinguishing,
    };
  });
  return { profiles, sampledRows: sample.rows.length };
}

/** How many rows meet each group's rule, and how many of those are in it. All rules share a strip's stay in the cache. */
function countMeeting(
  rules: { tests: Test[] }[],
  rows: Int32Array,
  labels: Int32Array,
  compute: Compute,
): { met: number; inside: number }[] {
  const counts = rules.map(() => ({ met: 0, inside: 0 }));
  const everyRow = indices(Math.min(STRIP_ROWS, rows.length));
  for (let start = 0; start < rows.length; start += STRIP_ROWS) {
    compute.checkpoint();
    const [strip, stripLabels] = [rows, labels].map((all) => all.subarray(start, start + STRIP_ROWS));
    rules.forEach(({ tests }, group) => {
      const met = passing(tests, strip, everyRow.subarray(0, strip.length));
      counts[group].met += met.length;
      counts[group].inside += countLabelled(met, stripLabels, group);
    });
  }
  return counts;
}

function countLabelled(positions: Int32Array, labels: Int32Array, label: number): number {
  let count = 0;
  for (let i = 0; i < positions.length; i++) count += Number(labels[positions[i]] === label);
  return count;
}

/** Every row meets the empty rule. */
export function withoutRule(size: number, rowCount: number): Profile {
  return { rule: '', conditions: [], precision: size / rowCount, coverage: 1, distinguishing: [] };
}
