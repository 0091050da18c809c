import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import type { ClusteringResult } from '../../../src/analysis/results';
import type { Verdict } from '../../../src/cluster/method';
import { ChoiceButton, LinkButton } from '../../controls/buttons';
import { formatIndex, formatShare } from '../../format';
import { titleIn } from '../../setup/titles';
import { adopt, clusterWithoutOutliers, isAdopted, verdict } from '../../state/clusters';
import { recipe } from '../../state/recipe';
import { catalog, space } from '../../state/results';

const USUAL_SEGMENTS = [2, 3, 4];

/** What was found, why, and how well it holds. `children` stand beside the headline. */
export function ClusterAnswer({
  result,
  children,
}: {
  result: ClusteringResult;
  children?: ComponentChildren;
}): VNode {
  return (
    <div>
      <div class="card-title">
        <h1>{clusterHeadline(result)}</h1>
        {children}
      </div>
      <p class="answer">
        {meaning(result)} {agreementSentence(result)}
      </p>
      <p class="answer muted">{evidence(result)}</p>
      {recipe.value.clustering.withoutOutliers && (
        <p class="answer">
          {t('The flagged rows are left out.')}{' '}
          <LinkButton onClick={() => clusterWithoutOutliers(false)}>{t('Cluster all rows again')}</LinkButton>
        </p>
      )}
    </div>
  );
}

/** Auto's runners-up, or segments where there are no groups, and the way back to its own choice. */
export function OtherAnswers(): VNode | null {
  const isOwnChoice = isAdopted('auto');
  const hasNoGroups = verdict.value?.structure === 'none';
  const runnersUp = verdict.value?.runnersUp ?? [];
  const offers = hasNoGroups && runnersUp.length === 0 ? usualSegments() : runnersUp;
  if (isOwnChoice && offers.length === 0) return null;
  return (
    <div class="choices" role="group" aria-label={t('Other answers')}>
      {offers.length > 0 && (
        <span class="muted">{hasNoGroups ? t('Cut it anyway:') : t("Auto's runners-up:")}</span>
      )}
      {offers.map(({ title, parameters }) => (
        <ChoiceButton
          key={title}
          chosen={isAdopted('auto', parameters)}
          onClick={() => adopt('auto', parameters)}
        >
          {title}
        </ChoiceButton>
      ))}
      {!isOwnChoice && (
        <ChoiceButton onClick={() => adopt('auto')}>{t("Back to Auto's choice")}</ChoiceButton>
      )}
    </div>
  );
}

function usualSegments(): Verdict['runnersUp'] {
  return USUAL_SEGMENTS.map((k) => ({ title: t('{0} segments', k), parameters: { k } }));
}

export function clusterHeadline({ k, structure, verdict }: ClusteringResult): string {
  if (k === 0) return t('Only noise');
  if (k === 1) return verdict ? t('No clear groups') : t('One group');
  if (structure === 'none') return t('{0} segments', k);
  return structure === 'clear' ? t('{0} clear clusters', k) : t('{0} overlapping clusters', k);
}

function meaning({ k, structure, verdict }: ClusteringResult): string {
  if (k < 2)
    return verdict
      ? t('The rows vary by degrees, and do not fall into separate kinds.')
      : t('With these settings, the rows are not split.');
  return structure === 'none'
    ? t(
        'These are cuts through a continuum, not natural groups: rows on either side of a border are much alike.',
      )
    : '';
}

function agreementSentence({ k, agreement }: ClusteringResult): string {
  if (!agreement || k < 2) return '';
  const { column } = agreement;
  return t(
    '{0}: agreement is {1} (adjusted Rand index: 1 is fully, 0 is chance), and {2} of rows have the commonest value of their group.',
    // Pairs may have come from that very column.
    recipe.value.pairs.length > 0
      ? t('Checked against {0}, after teaching with pairs', column)
      : t('Checked against {0}, which took no part', column),
    formatIndex(agreement.ari),
    formatShare(agreement.purity),
  );
}

function evidence({ method, verdict, quality }: ClusteringResult): string {
  const methods = catalog.answer.value.value;
  return [
    verdict?.reason ??
      (method === 'auto'
        ? t('Method: Auto, with your settings.')
        : t('Method: {0}.', titleIn(methods?.clustering, method))),
    t('Distance: {0}.', titleIn(methods?.distances, space.answer.value.value?.distance)),
    quality.silhouette === null || verdict ? '' : t('Silhouette {0}.', formatIndex(quality.silhouette)),
  ].join(' ');
}
