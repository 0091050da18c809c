import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { NetworkColumn, NetworkPlot } from '../../../../src/cluster/plots';
import { Network } from '../../../charts/network';
import { formatCount, formatIndex, formatShare } from '../../../format';
import { Topic } from '../../shared/topic';

export function BeliefNetwork({ plot }: { plot: NetworkPlot }): VNode {
  const { columns, omittedColumns } = plot;
  const [picked, setPicked] = useState<string>();
  // The most telling column to start on is a category of several states that depends on another.
  const selected = Math.max(
    0,
    columns.findIndex((column) =>
      picked === undefined
        ? column.stateDistances && column.states.length > 2 && column.parents.length > 0
        : column.name === picked,
    ),
  );
  const column = columns.at(selected);
  return (
    <Topic
      title={t('Belief network')}
      hint={t('An arrow leads to a column that depends on another. Click a column for its tables.')}
    >
      <Network
        label={t('Belief network')}
        plot={plot}
        selected={selected}
        onSelect={(i) => setPicked(columns[i].name)}
      />
      {omittedColumns > 0 && (
        <p class="hint">{t('Weakly joined columns not drawn: {0}.', formatCount(omittedColumns))}</p>
      )}
      {column && (
        <div class="network-tables">
          <Probabilities column={column} />
          <StateDistances column={column} />
        </div>
      )}
    </Topic>
  );
}

function Probabilities({ column }: { column: NetworkColumn }): VNode {
  const { name, parents, states, rules, omittedRules, omittedStates } = column;
  return (
    <div class="scrolls">
      <table class="data-table">
        <caption>{t('How likely each state of {0} is', name)}</caption>
        <thead>
          <tr>
            {parents.map((parent) => (
              <th key={parent}>{t('Given {0}', parent)}</th>
            ))}
            <th class="number">{t('Rows')}</th>
            <StateHeadings states={states} />
          </tr>
        </thead>
        <tbody>
          {rules.map(({ given, share, probabilities }, rule) => (
            <tr key={rule}>
              {given.map((state, i) => (
                <th key={i}>{state}</th>
              ))}
              <td class="number muted">{formatShare(share)}</td>
              {probabilities.map((probability, i) => (
                <ShadedCell key={i} value={probability} shade={probability} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {omittedRules + omittedStates > 0 && (
        <p class="hint">{t('Only the most common states and combinations are shown.')}</p>
      )}
    </div>
  );
}

function StateDistances({ column: { name, states, stateDistances } }: { column: NetworkColumn }): VNode {
  if (!stateDistances)
    return (
      <p class="hint">{t('{0} is cut into ranges for the network only. Distances use its numbers.', name)}</p>
    );
  return (
    <div class="scrolls">
      <table class="data-table">
        <caption>{t('Distances between the states of {0}', name)}</caption>
        <thead>
          <tr>
            <td />
            <StateHeadings states={states} />
          </tr>
        </thead>
        <tbody>
          {stateDistances.map((distances, state) => (
            <tr key={state}>
              <th>{states[state]}</th>
              {distances.map((distance, i) => (
                <ShadedCell key={i} value={distance} shade={1 - distance} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function StateHeadings({ states }: { states: string[] }): VNode[] {
  return states.map((state, i) => (
    <th key={i} class="number">
      {state}
    </th>
  ));
}

function ShadedCell({ value, shade }: { value: number; shade: number }): VNode {
  return (
    <td class="number shaded" style={{ '--shade': `${Math.round(40 * shade)}%` }}>
      {formatIndex(value)}
    </td>
  );
}
