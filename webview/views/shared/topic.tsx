import type { ComponentChildren, VNode } from 'preact';

/** A chart or a table, under its title and a line on how to read it. */
export function Topic({
  title,
  hint,
  children,
}: {
  title: string;
  hint: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="topic" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p class="hint">{hint}</p>
      </div>
      {children}
    </section>
  );
}
