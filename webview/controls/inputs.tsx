import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../format';
import { Field, type FieldProps } from './field';
import { controlOf, ToolkitCheckbox, ToolkitTextField } from './toolkit';

interface InputProps<Value> extends FieldProps {
  value: Value;
  onChange: (value: Value) => void;
  placeholder?: string;
}

interface NumberRange {
  min: number;
  max?: number;
  integer?: boolean;
}

export function Checkbox({ label, hint, value, onChange }: InputProps<boolean>): VNode {
  const report = (event: Event): void => {
    // The toolkit also reports changes that were made from here.
    if (controlOf(event).checked !== value) onChange(!value);
  };
  return (
    <div class="field">
      <ToolkitCheckbox checked={value} onChange={report}>
        {label}
      </ToolkitCheckbox>
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

/** Reports on Enter, or when the focus leaves. */
export function TextInput(props: InputProps<string> & { problem?: string }): VNode {
  const { label, hint, problem, value, placeholder = '', onChange } = props;
  // Without a draft, a result that arrives during typing would put the old value back.
  const [draft, setDraft] = useState(value);
  useEffect(() => setDraft(value), [value]);
  return (
    <Field label={label} hint={hint} problem={problem}>
      <ToolkitTextField
        value={draft}
        placeholder={placeholder}
        onInput={(event: Event) => setDraft(controlOf(event).value)}
        onChange={(event: Event) => onChange(controlOf(event).value)}
      >
        {label}
      </ToolkitTextField>
    </Field>
  );
}

/** Empty means undefined. What is out of range is pointed out, and not reported. */
export function NumberInput(props: InputProps<number | undefined> & NumberRange): VNode {
  const { value, onChange, min, max = Infinity, integer } = props;
  const [problem, setProblem] = useState<string>();
  useEffect(() => setProblem(undefined), [value]);
  const report = (text: string): void => {
    const number =
      text.trim() === ''
        ? undefined
        : Number(integer ? text.replace(/[,\s](?=\d{3}\b)/g, '') : text.replace(',', '.'));
    const isOfType = integer ? Number.isSafeInteger : Number.isFinite;
    const isValid = number === undefined || (isOfType(number) && number >= min && number <= max);
    setProblem(isValid ? undefined : expectation(props));
    if (isValid) onChange(number);
  };
  return <TextInput {...props} value={String(value ?? '')} problem={problem} onChange={report} />;
}

function expectation({ min, max, integer }: NumberRange): string {
  const kind = integer ? t('a whole number') : t('a number');
  if (max === undefined) return t('Enter {0} of at least {1}.', kind, min);
  return t('Enter {0} from {1} to {2}.', kind, min, integer ? formatCount(max) : max);
}

/** Reports on Enter only, and is emptied if `onSubmit` takes the text. */
export function SubmitInput(
  props: FieldProps & { placeholder: string; problem?: string; onSubmit: (text: string) => boolean },
): VNode {
  const [draft, setDraft] = useState('');
  return (
    <Field {...props}>
      <ToolkitTextField
        value={draft}
        placeholder={props.placeholder}
        onInput={(event: Event) => setDraft(controlOf(event).value)}
        onKeyDown={(event: KeyboardEvent) =>
          event.key === 'Enter' &&
          !event.isComposing &&
          props.onSubmit(controlOf(event).value) &&
          setDraft('')
        }
      >
        {props.label}
      </ToolkitTextField>
    </Field>
  );
}

/** Reports every keystroke. */
export function FilterInput({ label, value, onChange }: InputProps<string>): VNode {
  return (
    <ToolkitTextField
      value={value}
      placeholder={label}
      onInput={(event: Event) => onChange(controlOf(event).value)}
    >
      {label}
    </ToolkitTextField>
  );
}
