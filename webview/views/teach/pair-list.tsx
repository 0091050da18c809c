import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { RecipePair } from '../../../src/analysis/recipe/recipe';
import type { PairStatus, TeachResult } from '../../../src/analysis/results';
import { IconButton, LinkButton } from '../../controls/buttons';
import { Icon } from '../../controls/icon';
import { formatCount, rowTitle } from '../../format';
import { recipe } from '../../state/recipe';
import { teaching } from '../../state/results';
import { clearPairs, removePair } from '../../state/teaching';
import { Result } from '../shared/result';

const ORDER: PairStatus['status'][] = ['contradictory', 'unmet', 'missing', 'met'];

/** The count comes straight from the recipe, so an answer shows at once. */
export function PairList(): VNode {
  const { pairs } = recipe.value;
  const same = pairs.filter(({ relation }) => relation === 'same').length;
  const taught = teaching.answer.value;
  return (
    <section class="topic" aria-label={t('Your pairs')}>
      <div>
        <div class="card-title">
          <h2>{t('Your pairs')}</h2>
          {pairs.length > 0 && <LinkButton onClick={clearPairs}>{t('Clear all pairs')}</LinkButton>}
        </div>
        <p class="hint">
          {pairs.length === 0
            ? t('None yet. They are kept for this file, and follow their rows when it is sorted.')
            : t('{0} same, {1} different.', formatCount(same), formatCount(pairs.length - same))}
        </p>
      </div>
      {pairs.length > 0 && taught.value && <Result of={taught}>{(result) => <Pairs {...result} />}</Result>}
    </section>
  );
}

function Pairs({ pairs, about }: TeachResult & { about: RecipePair[] }): VNode {
  const sorted = ORDER.flatMap((status) => pairs.filter((pair) => pair.status === status));
  return (
    <>
      <ul class="pair-list">
        {sorted.map(({ index, rows, relation, status }) => {
          const [first, second] = rows.map((row) => (row ? rowTitle(row) : t('A missing row')));
          const title = t('{0} and {1}', first, second);
          return (
            <li key={index}>
              <Icon name={status === 'met' ? 'check' : 'warning'} />
              <span class="relation">{relation === 'same' ? t('Same') : t('Different')}</span>
              <span class="clipped" title={title}>
                {title}
              </span>
              <IconButton
                icon="close"
                label={t('Remove the pair {0}', title)}
                onClick={() => removePair(about[index])}
              />
              {status !== 'met' && <p class="hint">{problemSentence(status)}</p>}
            </li>
          );
        })}
      </ul>
      {pairs.length < about.length && (
        <p class="hint">{t('And {0} earlier pairs.', formatCount(about.length - pairs.length))}</p>
      )}
    </>
  );
}

function problemSentence(status: Exclude<PairStatus['status'], 'met'>): string {
  return {
    contradictory: t('Contradictory, so not used: it goes against other pairs, or parts identical rows.'),
    unmet: t('Unmet: the clusters go against it.'),
    missing: t('Missing, so not used: a row has changed, is gone or takes no part.'),
  }[status];
}
