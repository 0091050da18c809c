import { t } from '@vscode/l10n';
import type { Compute } from '../compute/compute';
import { indices } from '../core/arrays';
import { type Condition, conditionOf, passing, type Test } from './conditions';
import type { Contrast } from './contrasts';
import { type Described, sampleForGroups } from './group-sample';
import { rankColumns } from './rank-columns';
import { findRule } from './rules';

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

const STRIP_ROWS = 8192;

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
  const ranking = rankColumns(axes, sample, compute);
  const names = axes.map(({ column }) => column.name);
  const rules = sample.sizes.slice(0, count).map((_, group) => {
    compute.progress(group / count);
    const distinguishing = ranking.distinguishing(group);
    return { tests: findRule(ranking.candidates(group), sample, group, compute), distinguishing };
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
