const ANYWHERE =
  /^(?:|NA|na|[Nn]\/[Aa]|NaN|nan|NaT|<NA>|[Nn]ull|NULL|\\N|\?|#(?:N\/A|DIV\/0!|(?:VALUE|REF|NUM|NULL)!|NAME\?))$/;
const AMONG_NUMBERS = /^(?:n\.?a\.?|nan|none|nil|missing|unknown|[-–—.]{1,3}|…|#+|#[A-Z/0]+[!?]|#NV)$/i;

/** Whether a tidy cell means "no value" in any column. */
export function isMissing(cell: string): boolean {
  return ANYWHERE.test(cell);
}

/** `None` and `-` can be categories, but not numbers or dates. */
export function isMissingValue(cell: string): boolean {
  return ANYWHERE.test(cell) || AMONG_NUMBERS.test(cell);
}
