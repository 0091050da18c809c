import { signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Outcome } from '../../../src/analysis/protocol';
import type { NewPairs } from '../../../src/analysis/results';
import { LinkButton } from '../../controls/buttons';
import { formatCount } from '../../format';
import type { Selection } from '../../state/selection';
import { addPairsFrom, lastLesson, undoLesson } from '../../state/teaching';
import { Notices } from '../shared/notices';
import { Problem } from '../shared/problem';

/** It is shown only until the next `lesson`, after which Undo would take back something else. */
const last = signal<(Outcome<NewPairs> & { selected: Selection; lesson: unknown }) | undefined>(undefined);

export function markAsSame(selected: Selection): void {
  void addPairsFrom({ selection: selected.rows.words }).then((outcome) => {
    last.value = { ...outcome, selected, lesson: lastLesson.value };
  });
}

export function MarkedPairs({ selected }: { selected: Selection }): VNode | null {
  if (last.value?.selected !== selected || last.value.lesson !== lastLesson.value) return null;
  const { value, failure } = last.value;
  if (failure) return <Problem failure={failure} />;
  return (
    <div class="choices" role="status">
      {t('Pairs added: {0}.', formatCount(value.pairs.length))}
      <LinkButton onClick={undoLesson}>{t('Undo')}</LinkButton>
      <Notices notices={value.notices} />
    </div>
  );
}
