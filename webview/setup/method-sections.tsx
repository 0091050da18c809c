// Made from the catalog's descriptions, so a new method or parameter needs nothing here.
import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import type { Description, Parameter, ParameterValues } from '../../src/core/parameters';
import { NumberInput } from '../controls/inputs';
import { Section } from '../controls/section';
import { Select } from '../controls/select';
import { formatMeasure } from '../format';
import { useQuery } from '../state/hooks';
import { change, recipe } from '../state/recipe';
import { catalog, clustering, objections, outliers, space } from '../state/results';
import { AutoSelect } from './auto-select';
import { autoTitle, choiceTitles, titleIn } from './titles';
import { WithinSelect } from './within-select';

export function MethodSections(): VNode | null {
  const methods = useQuery(catalog).value;
  const distance = useQuery(space).value?.distance;
  const clusters = useQuery(clustering).value;
  const scores = useQuery(outliers).value;
  const unsuited = useQuery(objections).value;
  if (!methods) return null;
  const { count, threshold } = recipe.value.outliers;
  return (
    <>
      <MethodSection
        section="clustering"
        title={t('Clusters')}
        label={t('Clustering method')}
        descriptions={methods.clustering}
        ran={clusters}
        objections={unsuited}
        open
      />
      <MethodSection
        section="distance"
        title={t('Distance')}
        label={t('Distance')}
        descriptions={methods.distances}
        ran={{ method: distance }}
      />
      <MethodSection
        section="outliers"
        title={t('Outliers')}
        label={t('Outlier method')}
        descriptions={methods.outliers}
        ran={scores}
      >
        <NumberInput
          label={t('Rows to flag')}
          value={count}
          placeholder={
            threshold === undefined
              ? autoTitle(count === undefined ? scores?.flaggedCount : undefined)
              : t('Those above {0}', formatMeasure(threshold))
          }
          integer
          min={0}
          onChange={(count) => change('outliers', { count, threshold: undefined })}
        />
        <WithinSelect />
      </MethodSection>
    </>
  );
}

interface MethodSectionProps {
  section: 'distance' | 'clustering' | 'outliers';
  title: string;
  label: string;
  descriptions: (Description & { family?: string })[];
  /** What the engine made of the settings. */
  ran?: { method?: string; parameters?: ParameterValues };
  /** Why a method doesn't suit the table, by its id. */
  objections?: Record<string, string | undefined>;
  open?: boolean;
  children?: ComponentChildren;
}

function MethodSection({
  section,
  title,
  label,
  descriptions,
  ran,
  objections,
  open,
  children,
}: MethodSectionProps): VNode {
  const { id, parameters } = recipe.value[section];
  const described = (id: string): Description | undefined => descriptions.find((each) => each.id === id);
  const chosen = id === 'auto' && ran?.method !== 'auto' ? titleIn(descriptions, ran?.method) : undefined;
  const options = [...new Set(descriptions.map(({ family }) => family))]
    .flatMap((family) => descriptions.filter((each) => each.family === family))
    .map(({ id, title, summary, family }) => ({
      value: id,
      hint: objections?.[id] ?? summary,
      isUnsuited: Boolean(objections?.[id]),
      group: id === 'auto' ? undefined : family,
      title: id === 'auto' ? autoTitle(chosen) : title,
    }));

  const choose = (id: string): void => {
    const kept = Object.entries(parameters).filter(([name]) => described(id)?.parameters[name]);
    // Another method's scores are on another scale.
    change(section, { id, parameters: Object.fromEntries(kept), threshold: undefined });
  };
  return (
    <Section title={title} summary={options.find(({ value }) => value === id)?.title} open={open}>
      <Select label={label} hint={described(id)?.summary} value={id} options={options} onChange={choose} />
      {Object.entries(described(id)?.parameters ?? {}).map(([name, parameter]) => (
        <ParameterField
          key={`${id}/${name}`}
          parameter={parameter}
          value={parameters[name]}
          effective={parameter.default ?? (name in parameters ? undefined : ran?.parameters?.[name])}
          onChange={(value) => change(section, { parameters: { ...parameters, [name]: value! } })}
        />
      ))}
      {children}
    </Section>
  );
}

type Value = ParameterValues[string] | undefined;

interface ParameterFieldProps {
  parameter: Parameter;
  value: Value;
  effective: Value;
  onChange: (value: Value) => void;
}

function ParameterField({ parameter, value, effective, onChange }: ParameterFieldProps): VNode {
  const shared = { label: parameter.title, hint: parameter.summary, onChange };
  if (parameter.type === 'choice') {
    const titles = Object.fromEntries(
      parameter.choices.map((choice) => [choice, choiceTitles()[choice] ?? choice]),
    );
    return (
      <AutoSelect {...shared} value={value?.toString()} effective={effective?.toString()} titles={titles} />
    );
  }
  return (
    <NumberInput
      {...shared}
      value={value as number | undefined}
      placeholder={autoTitle(typeof effective === 'number' ? formatMeasure(effective) : effective)}
      integer={parameter.type === 'integer'}
      min={parameter.min}
      max={parameter.max}
    />
  );
}
