import type { VNode } from 'preact';

/** A codicon. It only decorates: the text beside it, or its button's label, carries the meaning. */
export function Icon({ name }: { name: string }): VNode {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}
