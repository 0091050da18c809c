import { Fragment, type VNode } from 'preact';
import { Field, type FieldProps } from './field';
import { controlOf, ToolkitDropdown, ToolkitOption } from './toolkit';

export interface Option<Value> {
  value: Value;
  title: string;
  /** One line under the title, in the open list. */
  hint?: string;
  /** The heading that it stands under. A group's options come together. */
  group?: string;
  /** It is marked, and can still be chosen: its settings may make it suit. */
  isUnsuited?: boolean;
}

interface SelectProps<Value> extends FieldProps {
  value: Value;
  options: Option<Value>[];
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, hint, value, options, onChange }: SelectProps<Value>): VNode {
  const selected = options.findIndex((option) => option.value === value);
  return (
    <Field label={label} hint={hint}>
      <ToolkitDropdown
        aria-label={label}
        value={String(selected)}
        onChange={(event: Event) => onChange(options[Number(controlOf(event).value)].value)}
      >
        {/* The toolkit would not notice that a title has changed. */}
        <span slot="selected-value">{options[selected]?.title ?? String(value)}</span>
        {options.map(({ title, hint, group, isUnsuited }, index) => (
          <Fragment key={index}>
            {group && group !== options[index - 1]?.group && (
              <div class="option-group" role="presentation">
                {group}
              </div>
            )}
            <ToolkitOption value={String(index)} selected={index === selected} aria-description={hint}>
              {title}
              {/* The toolkit names an option by all of its text, so the style sheet writes the hint. */}
              {hint && <span class={isUnsuited ? 'option-hint unsuited' : 'option-hint'} data-hint={hint} />}
            </ToolkitOption>
          </Fragment>
        ))}
      </ToolkitDropdown>
    </Field>
  );
}

export function optionsFrom<Value extends string>(titles: Record<Value, string>): Option<Value>[] {
  return Object.entries<string>(titles).map(([value, title]) => ({ value: value as Value, title }));
}
