import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassificationResult } from '../../../src/analysis/teach/classification';
import type { Outcome } from '../../../src/analysis/protocol';
import { Button } from '../../controls/buttons';
import { formatCount, formatIndex, formatShare, rowsTitle } from '../../format';
import { useQuery } from '../../state/hooks';
import { recipe } from '../../state/recipe';
import { classification, table } from '../../state/results';
import { insist } from '../../state/teaching';
import { Notices } from '../shared/notices';
import { Problem } from '../shared/problem';
import { Result } from '../shared/result';
import { RowLink } from '../shared/row-link';
import { Topic } from '../shared/topic';

export function FillLabels(): VNode | null {
  const [isWanted, setIsWanted] = useState(false);
  const label = table.answer.value.value?.columns.find(({ role }) => role === 'label');
  if (!label?.missing) return null;
  return (
    <Topic
      title={t('Fill in empty labels')}
      hint={t(
        '{0} is empty in {1}. The nearest labelled rows vote on each.',
        label.name,
        rowsTitle(label.missing),
      )}
    >
      {isWanted ? (
        <Predictions />
      ) : (
        <div>
          <Button secondary onClick={() => setIsWanted(true)}>
            {t('Predict the labels')}
          </Button>
        </div>
      )}
    </Topic>
  );
}

function Predictions(): VNode {
  return (
    <Result of={useQuery(classification)}>
      {(result) => (
        <>
          <p>{validationSentence(result)}</p>
          <SaveButton />
          <PredictionTable {...result} />
          <Notices notices={result.notices} />
        </>
      )}
    </Result>
  );
}

function validationSentence({ crossValidation: { f1, accuracy } }: ClassificationResult): string {
  if (accuracy === null) return t('Too few rows have a label to test the predictions.');
  return t(
    'With their labels hidden, {0} of labelled rows come out right (cross-validated F1 {1}).',
    formatShare(accuracy),
    formatIndex(f1),
  );
}

function SaveButton(): VNode {
  const [saved, setSaved] = useState<Outcome<string | null>>();
  const save = (): void => void insist('saveFilledTable', () => ({ recipe: recipe.value })).then(setSaved);
  return (
    <div class="choices">
      <Button onClick={save}>{t('Save as a new file…')}</Button>
      {saved?.value && <span role="status">{t('Saved {0}.', saved.value)}</span>}
      <Problem failure={saved?.failure} />
    </div>
  );
}

function PredictionTable({ column, predictions, total }: ClassificationResult): VNode {
  return (
    <>
      <div class="predictions">
        <table class="data-table">
          <thead>
            <tr>
              <th scope="col">{t('Row')}</th>
              <th scope="col">{column}</th>
              <th scope="col" class="number">
                {t('Votes')}
              </th>
            </tr>
          </thead>
          <tbody>
            {predictions.map((prediction) => (
              <tr key={prediction.row}>
                <th scope="row">
                  <RowLink row={prediction} />
                </th>
                <td>{prediction.label}</td>
                <td class="number">{prediction.votes}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {total > predictions.length && (
        <p class="hint">{t('The saved file has all {0} predictions.', formatCount(total))}</p>
      )}
    </>
  );
}
