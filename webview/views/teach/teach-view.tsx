import './teach.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { TeachResult } from '../../../src/analysis/results';
import { ShareBar } from '../../charts/marks';
import { ClippedName } from '../../controls/clipped-name';
import { formatCount, formatShare, rowsTitle } from '../../format';
import { useQuery } from '../../state/hooks';
import { recipe } from '../../state/recipe';
import { clustering, clusterMap, space, teaching } from '../../state/results';
import { RowMap } from '../map/row-map';
import { clusterHeadline } from '../shared/cluster-answer';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { Topic } from '../shared/topic';
import { FillLabels } from './fill-labels';
import { MorePairs } from './more-pairs';
import { PairList } from './pair-list';
import { QuestionCard } from './question-card';

const WEIGHTS_SHOWN = 8;

export function TeachView(): VNode {
  const taught = useQuery(teaching);
  return (
    <div class="teach-view">
      <div>
        <QuestionCard />
        <div class="teach-pairs">
          <PairList />
          <MorePairs />
        </div>
      </div>
      <div>
        <section class="teach-grouping" aria-label={t('Grouping')}>
          <Grouping />
          <RowMap query={clusterMap} />
        </section>
        <Notices notices={clusterMap.answer.value.value?.notices ?? []} />
        {!taught.failure && <Result of={taught}>{(result) => <Weights result={result} />}</Result>}
        <FillLabels />
      </div>
    </div>
  );
}

function Grouping(): VNode {
  const { value } = useQuery(clustering);
  const { value: taught, pending } = teaching.answer.value;
  return (
    <div class="result" role="status" aria-busy={pending}>
      <div class="card-title">
        <h2>{value && clusterHeadline(value)}</h2>
        <span class="muted">{taught && movedSentence(taught)}</span>
      </div>
    </div>
  );
}

function movedSentence({ moved }: TeachResult): string {
  if (moved === null) return '';
  return moved === 0 ? t('The last change moved no row.') : t('The last change moved {0}.', rowsTitle(moved));
}

function Weights({ result: { weights } }: { result: TeachResult }): VNode {
  const rest = weights.slice(WEIGHTS_SHOWN);
  const shown = weights.slice(0, WEIGHTS_SHOWN);
  const others = {
    name: t('{0} more', formatCount(rest.length)),
    weight: rest.reduce((sum, { weight }) => sum + weight, 0),
  };
  return (
    <Topic title={t('What matters to you')} hint={weightsHint()}>
      <ul class="weights">
        {(rest.length > 1 ? [...shown, others] : weights).map((entry, i) => (
          <li key={i} title={entry.name} class={entry === others ? 'muted' : undefined}>
            <ClippedName name={entry.name} />
            <ShareBar share={entry.weight} />
            <span class="number">{formatShare(entry.weight)}</span>
          </li>
        ))}
      </ul>
    </Topic>
  );
}

function weightsHint(): string {
  if (space.answer.value.value?.distance === 'learned')
    return t("Each column's share of the distance, as learned from your pairs.");
  return recipe.value.distance.id === 'auto'
    ? t("Nothing is learned yet. This is each column's share of the distance so far.")
    : t(
        "The distance chosen in the set-up doesn't learn. Put it on Auto to let your pairs weigh the columns.",
      );
}
