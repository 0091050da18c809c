import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../../src/analysis/protocol';
import type { NewPairs, PairSource } from '../../../src/analysis/results';
import { Button } from '../../controls/buttons';
import { SubmitInput } from '../../controls/inputs';
import { Select } from '../../controls/select';
import { formatCount } from '../../format';
import { ask } from '../../state/connection';
import { table } from '../../state/results';
import { selection } from '../../state/selection';
import { addPairsFrom } from '../../state/teaching';
import { Notices } from '../shared/notices';
import { Problem } from '../shared/problem';
import { Topic } from '../shared/topic';
import { parseRowNumbers } from './row-numbers';

interface SourceProps {
  onAdd: (source: PairSource) => void;
}

export function MorePairs(): VNode {
  const [last, setLast] = useState<Outcome<NewPairs>>();
  const add = (source: PairSource): void => void addPairsFrom(source).then(setLast);
  async function addFromFile(): Promise<void> {
    const { value, failure } = await ask('pickPairsFile', {});
    if (failure) setLast({ failure });
    else if (value) add({ file: value });
  }
  return (
    <Topic title={t('Add pairs')} hint={t('Or press Same or Different on a row in Similar rows.')}>
      <div class="fields">
        <FromRows onAdd={add} />
        <FromSelection onAdd={add} />
        <FromColumn onAdd={add} />
        <div class="pair-source">
          <p class="hint">{t('A file with lines such as "3,17,same" and "3,40,different".')}</p>
          <Button secondary onClick={() => void addFromFile()}>
            {t('Add from a file…')}
          </Button>
        </div>
        <Problem failure={last?.failure} />
        {last?.value && (
          <div role="status">
            <p>{t('Pairs added: {0}.', formatCount(last.value.pairs.length))}</p>
            <Notices notices={last.value.notices} />
          </div>
        )}
      </div>
    </Topic>
  );
}

function FromRows({ onAdd }: SourceProps): VNode {
  const [problem, setProblem] = useState<string>();
  function submit(text: string): boolean {
    const parsed = parseRowNumbers(text, table.answer.value.value?.rowCount ?? 0);
    setProblem('problem' in parsed ? parsed.problem : undefined);
    if ('rows' in parsed) onAdd(parsed);
    return 'rows' in parsed;
  }
  return (
    <SubmitInput
      label={t('These rows belong together')}
      placeholder={t('Such as 3, 17, 20-24, then Enter')}
      problem={problem}
      onSubmit={submit}
    />
  );
}

function FromSelection({ onAdd }: SourceProps): VNode | null {
  if (!selection.value || selection.value.count < 2) return null;
  const { count, rows } = selection.value;
  return (
    <div class="pair-source">
      <p class="hint">{t('The {0} selected rows belong together.', formatCount(count))}</p>
      <Button secondary onClick={() => onAdd({ selection: rows.words })}>
        {t('Add from the selection')}
      </Button>
    </div>
  );
}

function FromColumn({ onAdd }: SourceProps): VNode | null {
  const [chosen, setChosen] = useState<string>();
  const columns = table.answer.value.value?.columns.filter(({ levels }) => levels) ?? [];
  if (columns.length === 0) return null;
  const { name } =
    columns.find(({ name }) => name === chosen) ?? columns.find(({ role }) => role === 'label') ?? columns[0];
  return (
    <div class="pair-source">
      <Select
        label={t('Rows with the same label in')}
        value={name}
        options={columns.map(({ name }) => ({ value: name, title: name }))}
        onChange={setChosen}
      />
      <Button secondary onClick={() => onAdd({ column: name })}>
        {t('Add from the column')}
      </Button>
    </div>
  );
}
