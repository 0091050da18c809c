/** A cell without padding, control characters or doubled spaces, and with its accents composed. */
export function tidy(cell: string): string {
  if (/^[!-~]+(?: [!-~]+)*$/.test(cell)) return cell;
  return cell
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** What is left of a word when the ways of typing it are taken away: case, width and a final full stop. */
export function spellingKey(cell: string): string {
  return tidy(cell)
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/(?<=\p{L})\.$/u, '');
}

/** A column's name as lower-case words: `PassengerId` and `passenger_id` are both `passenger id`. */
export function nameWords(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[\s_.:()-]+/g, ' ')
    .trim();
}
