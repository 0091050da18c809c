import './tabs.css';
import type { VNode } from 'preact';
import type { Option } from './select';

interface TabsProps<Value> {
  label: string;
  value: Value;
  options: Option<Value>[];
  onChange: (value: Value) => void;
  /** A row of small switches inside a view. */
  compact?: boolean;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Value>({ label, value, options, onChange, compact }: TabsProps<Value>): VNode {
  const step = (event: KeyboardEvent, from: number): void => {
    if (!(event.key in STEPS)) return;
    const to = (from + STEPS[event.key] + options.length) % options.length;
    ((event.target as HTMLElement).parentElement?.children[to] as HTMLElement).focus();
    onChange(options[to].value);
  };
  return (
    <div class={compact ? 'switches' : 'tabs'} role="tablist" aria-label={label}>
      {options.map((option, index) => (
        <button
          key={index}
          type="button"
          role="tab"
          aria-selected={option.value === value}
          tabIndex={option.value === value ? 0 : -1}
          onClick={() => onChange(option.value)}
          onKeyDown={(event) => step(event, index)}
        >
          {option.title}
        </button>
      ))}
    </div>
  );
}
