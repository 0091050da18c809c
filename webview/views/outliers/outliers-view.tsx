import './outliers.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Reply } from '../../../src/analysis/protocol';
import type { OutlierResult } from '../../../src/analysis/results';
import { ScoreHistogram } from '../../charts/score-histogram';
import { ChoiceButton } from '../../controls/buttons';
import { Icon } from '../../controls/icon';
import { optionsFrom } from '../../controls/select';
import { Tabs } from '../../controls/tabs';
import { formatMeasure } from '../../format';
import { methodSentence } from '../../setup/titles';
import { clusterWithoutOutliers } from '../../state/clusters';
import { useQuery } from '../../state/hooks';
import { outlierList, view } from '../../state/navigation';
import { change, recipe } from '../../state/recipe';
import { catalog, outliers } from '../../state/results';
import { modeOf, selectMatching } from '../../state/selection';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { Topic } from '../shared/topic';
import { Faults } from './faults';
import { Ranking } from './ranking';
import { RowReasons } from './row-reasons';
import { noOutliersSentence, outlierHeadline } from './sentences';

export function OutliersView(): VNode {
  return (
    <div class="outliers-view">
      <Result of={useQuery(outliers)}>
        {(result) => (
          <>
            <Answer result={result} />
            <Tabs
              compact
              label={t('Lists')}
              value={outlierList.value}
              options={optionsFrom({ rows: t('Unusual rows'), faults: t('Faults in the data') })}
              onChange={(list) => (outlierList.value = list)}
            />
            {outlierList.value === 'rows' ? <UnusualRows result={result} /> : <Faults />}
          </>
        )}
      </Result>
    </div>
  );
}

function Answer({ result }: { result: OutlierResult }): VNode {
  const { within } = recipe.value.outliers;
  return (
    <div>
      <div class="outlier-headline">
        <h1 class="row">
          {result.flaggedCount === 0 && <Icon name="pass" />}
          {outlierHeadline(result)}
        </h1>
        <Actions result={result} />
      </div>
      {result.flaggedCount === 0 && <p class="answer">{noOutliersSentence(result)}</p>}
      <p class="answer muted">
        {methodSentence(catalog.answer.value.value?.outliers, result.method)}{' '}
        {within !== undefined && t('Each row is judged against those with the same {0}.', within)}
      </p>
    </div>
  );
}

function Actions({ result }: { result: OutlierResult }): VNode {
  const { count, threshold } = recipe.value.outliers;
  const { withoutOutliers } = recipe.value.clustering;
  function clusterWithout(): void {
    clusterWithoutOutliers(true);
    view.value = 'clusters';
  }
  return (
    <div class="choices">
      {(count ?? threshold) !== undefined && (
        <ChoiceButton onClick={() => setThreshold(undefined)}>
          {t('Back to the suggested threshold ({0})', formatMeasure(result.suggestedThreshold))}
        </ChoiceButton>
      )}
      {result.flaggedCount > 0 && (
        <ChoiceButton onClick={(event) => selectMatching({ flagged: true }, modeOf(event))}>
          {t('Select the flagged rows')}
        </ChoiceButton>
      )}
      {withoutOutliers ? (
        <ChoiceButton onClick={() => clusterWithoutOutliers(false)}>
          {t('Cluster all rows again')}
        </ChoiceButton>
      ) : (
        result.flaggedCount > 0 && (
          <ChoiceButton onClick={clusterWithout}>{t('Cluster without these rows')}</ChoiceButton>
        )
      )}
    </div>
  );
}

function UnusualRows({ result }: { result: Reply<'outliers'> }): VNode {
  return (
    <>
      <div class="unusual-rows">
        <Topic title={t('Scores')} hint={t('Drag the threshold, or use the arrow keys.')}>
          <ScoreHistogram result={result} onThreshold={setThreshold} />
        </Topic>
        <Ranking result={result} />
        <RowReasons />
      </div>
      <Notices notices={result.notices} />
    </>
  );
}

/** A count would overrule it. */
function setThreshold(threshold: number | undefined): void {
  change('outliers', { threshold, count: undefined });
}
