import { share, tally } from '../tally';
import { spellingKey } from './text';

const MAX_CHOICES = 60;

/**
 * What separates the choices if cells such as `a;b` list several. Choices recombine and change places, as the
 * parts of `Paris, France` don't.
 */
export function choiceSeparator(cells: string[]): string | undefined {
  return [';', '|', ','].find((separator) => {
    if (!cells.some((cell) => cell.includes(separator))) return false;
    const keysIn = (cell: string): string[] => choicesIn(cell, separator).map(spellingKey);
    if (new Set(cells.slice(0, 200).flatMap(keysIn)).size > MAX_CHOICES) return false;
    const lists = cells.map(keysIn);
    const uses = tally(lists.flat());
    const firsts = new Set(lists.map(([first]) => first));
    const changesPlaces = lists.some((list) => list.slice(1).some((choice) => firsts.has(choice)));
    const variesInLength = lists.some((list) => list.length !== lists[0].length);
    const recombining = share([...uses.values()], (count) => count > 1);
    const isList =
      separator === ','
        ? changesPlaces && variesInLength && recombining >= 0.6
        : (changesPlaces || variesInLength) && recombining >= 1 / 3;
    return isList && uses.size > 1 && uses.size <= MAX_CHOICES;
  });
}

export function choicesIn(cell: string, separator: string): string[] {
  return cell
    .split(separator)
    .map((choice) => choice.trim())
    .filter(Boolean);
}
