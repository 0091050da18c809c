import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../../src/analysis/protocol';
import type { RecipePair } from '../../../src/analysis/recipe/recipe';
import type { NewPairs, RowName } from '../../../src/analysis/results';
import { ChoiceButton } from '../../controls/buttons';
import { rowTitle } from '../../format';
import { isSamePair } from '../../state/pair-list';
import { recipe } from '../../state/recipe';
import { addPairsFrom, removePair } from '../../state/teaching';
import { Problem } from '../shared/problem';

/** Same and Different for two rows. Pressing the chosen one takes the answer back. */
export function PairButtons({ rows }: { rows: [RowName, RowName] }): VNode {
  const [last, setLast] = useState<Outcome<NewPairs>>();
  const given = last?.value?.pairs[0];
  const kept = given && recipe.value.pairs.find((pair) => isSamePair(pair, given));
  const button = (relation: RecipePair['relation'], title: string): VNode => (
    <ChoiceButton
      chosen={kept?.relation === relation}
      onClick={() =>
        kept?.relation === relation
          ? removePair(kept)
          : void addPairsFrom({ rows: rows.map(({ row }) => row) }, relation).then(setLast)
      }
    >
      {title}
    </ChoiceButton>
  );
  return (
    <div class="row pair-buttons" role="group" aria-label={t('{0} and {1}', ...rows.map(rowTitle))}>
      {button('same', t('Same'))}
      {button('different', t('Different'))}
      <Problem failure={last?.failure} />
    </div>
  );
}
