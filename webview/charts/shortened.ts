import { textWidth } from './surface';

/** Cuts a text to fit, with `tail` of what is kept coming from its end. */
export function shortened(text: string, room: number, tail = 0, widthOf = textWidth): string {
  const width = widthOf(text);
  if (width <= room) return text;
  const letters = [...text];
  for (let kept = Math.floor((letters.length * room) / width); ; kept--) {
    const last = Math.floor(kept * tail);
    const short = `${letters.slice(0, kept - last).join('')}…${letters.slice(letters.length - last).join('')}`;
    if (kept <= 1 || widthOf(short) <= room) return short;
  }
}

/** A column's name loses its middle, because a survey's columns often differ only at the end. */
export function shortenedName(name: string, room: number): string {
  return shortened(name, room, 0.6);
}
