import './field.css';
import type { ComponentChildren, VNode } from 'preact';

export interface FieldProps {
  label: string;
  /** One line under the control. */
  hint?: string;
}

/** A control's caption and hint. The control names itself to screen readers. */
export function Field(props: FieldProps & { problem?: string; children: ComponentChildren }): VNode {
  const { label, hint, problem, children } = props;
  return (
    <div class="field">
      <span class="field-label" aria-hidden="true">
        {label}
      </span>
      {children}
      {problem ? (
        <p class="field-problem" role="alert">
          {problem}
        </p>
      ) : (
        hint && <p class="hint">{hint}</p>
      )}
    </div>
  );
}
