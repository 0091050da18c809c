// Auto's choice in words.
import { t } from '@vscode/l10n';
import type { Notice } from '../../core/notice';
import { formatCount, listOf } from '../../core/wording';
import { groupCount } from '../../core/statistics';
import type { Verdict } from '../method';
import { type Framed, type Survey } from './survey';

const RUNNERS_UP = 3;

export function verdictOf(survey: Survey): Verdict {
  return {
    structure: survey.structure,
    reason: reasonFor(survey),
    runnersUp: runnersUp(survey).slice(0, RUNNERS_UP),
  };
}

export function surveyNotices({ respondents, sampled, frame }: Framed, rowCount: number): Notice[] {
  const notices: Notice[] = [];
  if (respondents.length < rowCount) {
    const message = t(
      '{0} rows with most of their cells missing are set apart as non-response.',
      formatCount(rowCount - respondents.length),
    );
    notices.push({ code: 'non-response', message });
  }
  if (frame.unrelated.length > 0) {
    const message = t(
      'Auto set aside columns that are unrelated to every other: {0}.',
      listOf(frame.unrelated),
    );
    notices.push({ code: 'unrelated-columns', message });
  }
  if (frame.isNarrowed) {
    const message = t(
      'The other columns hid the groups, so Auto looked only at those that stand out from noise: {0}.',
      listOf(frame.slots.map(({ name }) => name)),
    );
    notices.push({ code: 'standout-columns', message });
  }
  if (frame.components) {
    const message = t(
      'Auto looked at the {0} leading principal components.',
      frame.components.directions.length,
    );
    notices.push({ code: 'auto-components', message });
  }
  if (sampled.length < respondents.length) {
    const message = t(
      'Auto chose on a sample of {0} rows, and then labelled every row.',
      formatCount(sampled.length),
    );
    notices.push({ code: 'auto-sample', message });
  }
  return notices;
}

function reasonFor({ winner, structure, frame, valleys, compact }: Survey): string {
  if (frame.isPatternless)
    return t('No column is related to another, so any split would only repeat one of them.');
  if (!winner)
    return t(
      'There is no deep valley of density, and no split is tighter than one through a single cloud of this shape.',
    );
  if (winner === 'valleys')
    return t(
      'Valleys of density part {0} groups, and no split into round groups is both as fine and as clean.',
      groupCount(valleys.labels),
    );
  const { count } = compact[0].means;
  return structure === 'clear'
    ? t('{0} round groups have the best support, and the rows thin out between them.', count)
    : t(
        '{0} round groups have the best support. They overlap, but are more than cuts through one cloud.',
        count,
      );
}

function runnersUp({ winner, valleys, compact }: Survey): Verdict['runnersUp'] {
  const counts = [...new Set(compact.map(({ means }) => means.count))].slice(winner === 'compact' ? 1 : 0);
  const round = counts.map((k) => ({
    title: winner ? t('{0} round groups', k) : t('{0} segments', k),
    parameters: { k, family: 'compact' },
  }));
  const k = groupCount(valleys.labels);
  return winner === 'compact' && k > 1
    ? [{ title: t('{0} groups parted by valleys', k), parameters: { family: 'valleys' } }, ...round]
    : round;
}
