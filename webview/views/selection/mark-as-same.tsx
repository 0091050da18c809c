import { signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Outcome } from '../../../src/analysis/protocol';
import type { NewPairs } from '../../../src/analysis/results';
import { LinkButton } from '../../controls/buttons';
import { formatCount } from '../../format';
import { recipe } from '../../state/recipe';
import type { Selection } from '../../state/selection';
import { addPairsFrom, undo } from '../../state/teaching';
import { Notices } from '../shared/notices';
import { Problem } from '../shared/problem';

/** With the recipe's pairs as they then were: once those change, Undo would take back something else. */
const last = signal<(Outcome<NewPairs> & { selected: Selection; pairs: string }) | undefined>(undefined);

export function markAsSame(selected: Selection): void {
  void addPairsFrom({ selection: selected.rows.words }).then((outcome) => {
    last.value = { ...outcome, selected, pairs: JSON.stringify(recipe.value.pairs) };
  });
}

export function MarkedPairs({ selected }: { selected: Selection }): VNode | null {
  if (last.value?.selected !== selected || last.value.pairs !== JSON.stringify(recipe.value.pairs))
    return null;
  const { value, failure } = last.value;
  if (failure) return <Problem failure={failure} />;
  return (
    <div class="choices" role="status">
      {t('Pairs added: {0}.', formatCount(value.pairs.length))}
      <LinkButton onClick={undo}>{t('Undo')}</LinkButton>
      <Notices notices={value.notices} />
    </div>
  );
}
