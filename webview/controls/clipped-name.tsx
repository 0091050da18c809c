import './clipped-name.css';
import type { VNode } from 'preact';

const LONG_NAME = 30;
const TAIL = 12;

/** A long name loses its middle, because a survey's columns often differ only at the end. */
export function ClippedName({ name }: { name: string }): VNode {
  const letters = [...name];
  const cut = letters.length > LONG_NAME ? letters.length - TAIL : letters.length;
  return (
    <span class="clipped-name">
      <span class="clipped">{letters.slice(0, cut).join('')}</span>
      <span>{letters.slice(cut).join('')}</span>
    </span>
  );
}
