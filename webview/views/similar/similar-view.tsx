import { signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { SimilarResult } from '../../../src/analysis/results';
import { ShareTable } from '../../charts/share-table';
import { LinkButton } from '../../controls/buttons';
import { NumberInput } from '../../controls/inputs';
import { formatMeasure, rowTitle } from '../../format';
import { useLookUp, useQuery } from '../../state/hooks';
import { pickedRow } from '../../state/navigation';
import { recipe } from '../../state/recipe';
import { matrix } from '../../state/results';
import { modeOf, selectRows } from '../../state/selection';
import { Result } from '../shared/result';
import { ReasonsLink, RowLink } from '../shared/row-link';
import { RowActions } from '../shared/row-marks';
import { RowNumberInput } from '../shared/row-number-input';
import { PairButtons } from '../teach/pair-buttons';

const USUAL_COUNT = 10;
const SHARES_SHOWN = 5;

const count = signal<number | undefined>(undefined);

export function SimilarView(): VNode {
  const { value, failure, pending } = useQuery(matrix);
  const row = pickedRow.value ?? 0;
  const wanted = { row, count: count.value ?? USUAL_COUNT };
  const fromViewer = useLookUp('similar', value && !pending ? { matrixId: value.id, ...wanted } : undefined);
  const fromEngine = useLookUp('similarWithoutMatrix', failure && { recipe: recipe.value, ...wanted });
  return (
    <>
      <div class="row-picker field-pair">
        <RowNumberInput row={row} />
        <NumberInput
          label={t('How many')}
          value={count.value}
          integer
          min={1}
          max={100}
          placeholder={String(USUAL_COUNT)}
          onChange={(number) => (count.value = number)}
        />
      </div>
      <Result of={failure ? fromEngine : fromViewer}>{(result) => <Neighbors result={result} />}</Result>
    </>
  );
}

function Neighbors({ result }: { result: SimilarResult }): VNode {
  const shownRows = [result.row.row, ...result.neighbors.map(({ rows }) => rows[1].row)];
  return (
    <>
      <div>
        <div class="row">
          <h1>{t('Most like {0}', rowTitle(result.row))}</h1>
          <RowActions row={result.row} />
        </div>
        <p class="muted">
          {t(
            'Nearest first, with the columns in which they still differ. Click a row in any view to pick it.',
          )}{' '}
          <ReasonsLink row={result.row}>{t('Is this row unusual?')}</ReasonsLink>
          {' · '}
          <LinkButton onClick={(event) => selectRows(shownRows, modeOf(event))}>
            {t('Select it and these neighbours')}
          </LinkButton>
        </p>
      </div>
      <ol class="cards" aria-label={t('Similar rows')}>
        {result.neighbors.map(({ rows, distance, shares }) => (
          <li class="card" key={rows[1].row}>
            <div class="card-title">
              <RowLink row={rows[1]} />
              <RowActions row={rows[1]} />
            </div>
            <div class="card-title">
              <span class="muted number">{t('Distance {0}', formatMeasure(distance))}</span>
              <PairButtons key={rows[0].row} rows={rows} />
            </div>
            {distance === 0 ? (
              <p class="hint">{t('No difference, by this distance.')}</p>
            ) : (
              <ShareTable
                shares={shares}
                headings={[rowTitle({ row: rows[0].row }), rowTitle({ row: rows[1].row })]}
                most={SHARES_SHOWN}
              />
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
