import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon';

interface SectionProps {
  title: string;
  /** What the settings come to, so that a closed section still tells. */
  summary?: string;
  open?: boolean;
  children: ComponentChildren;
}

/** A collapsible part of the set-up pane. */
export function Section({ title, summary, open, children }: SectionProps): VNode {
  return (
    <details class="section" open={open}>
      <summary>
        <Icon name="chevron-right" />
        <h2>{title}</h2>
        <span class="muted clipped" title={summary}>
          {summary}
        </span>
      </summary>
      <div class="fields">{children}</div>
    </details>
  );
}
