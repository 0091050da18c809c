import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { MissingPolicy } from '../../src/space/preparation';
import { Checkbox, NumberInput } from '../controls/inputs';
import { Section } from '../controls/section';
import { optionsFrom, Select } from '../controls/select';
import { useQuery } from '../state/hooks';
import { change, recipe } from '../state/recipe';
import { space } from '../state/results';
import { autoTitle, missingTitles, scalingTitles } from './titles';

export function PreparationSection(): VNode {
  const { scale, missing, scaleRows, mostVariable, varianceShare } = recipe.value.preparation;
  const effective = useQuery(space).value?.scale ?? 'auto';
  const chosen = scale === 'auto' && effective !== 'auto' ? scalingTitles()[effective] : undefined;
  const scalings = { ...scalingTitles(), auto: autoTitle(chosen) };
  return (
    <Section title={t('Preparation')} summary={scalings[scale]}>
      <Select
        label={t('Scaling')}
        value={scale}
        options={optionsFrom(scalings)}
        onChange={(scale) => change('preparation', { scale })}
      />
      <Select
        label={t('Missing cells')}
        hint={missingHint(missing)}
        value={missing}
        options={optionsFrom(missingTitles())}
        onChange={(missing) => change('preparation', { missing })}
      />
      <Checkbox
        label={t('Scale each row')}
        hint={t('Compares the rows by their profile, not their level.')}
        value={scaleRows ?? false}
        onChange={(isOn) => change('preparation', { scaleRows: isOn || undefined })}
      />
      <NumberInput
        label={t('Keep the most variable columns')}
        value={mostVariable}
        placeholder={t('All')}
        integer
        min={1}
        onChange={(mostVariable) => change('preparation', { mostVariable })}
      />
      <NumberInput
        label={t('Reduce by PCA to this % of variance')}
        value={varianceShare && Number((varianceShare * 100).toPrecision(12))}
        placeholder={t('No PCA')}
        min={1}
        max={100}
        onChange={(percent) => change('preparation', { varianceShare: percent && percent / 100 })}
      />
    </Section>
  );
}

function missingHint(policy: MissingPolicy): string | undefined {
  return {
    auto: t("Gower's distance skips them. The others fill them in."),
    fill: t("A number gets its column's median; a category gets a level of its own."),
    drop: undefined,
  }[policy];
}
