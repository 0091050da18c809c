import './section.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon';

interface SectionProps {
  title: string;
  /** What the settings come to, so that a closed section still tells. */
  summary?: string;
  /** Opens it. Only the user closes it. */
  open?: boolean;
  children: ComponentChildren;
}

/** A collapsible part of the set-up pane. */
export function Section({ title, summary, open, children }: SectionProps): VNode {
  const ref = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => void (ref.current!.open ||= open ?? false), [open]);
  return (
    <details class="section" ref={ref}>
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
