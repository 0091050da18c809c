const UNIT = new RegExp(
  String.raw`^(?:[%‰°]|[A-Z]{0,2}\p{Sc}|°[CF]|[kcmµμnd]?[gml][23]?|k?(?:w|wh|j|pa|hz|cal)|[mh]pa|m?mol|` +
    String.raw`usd|eur|gbp|chf|jpy|cny|inr|cad|aud|kr\.?|rs\.?|lbs?|oz|ft|in|mi|mph|rpm|ppm|ppb|bpm|mmhg|bar|psi|deg[cf]?|` +
    String.raw`m?s|secs?|mins?|h|hrs?|(?:second|minute|hour|day|week|month|year|unit|count|point|piece)s?|yrs?|pcs|percent` +
    String.raw`)(?:/\p{L}{1,4}[23]?)?$`,
  'iu',
);

/** Whether a text is a common unit of measure or a currency. */
export function isKnownUnit(text: string): boolean {
  return UNIT.test(text.normalize('NFKC'));
}

/** Whether a cell could stand under a heading as its unit. */
export function isUnit(cell: string): boolean {
  return (
    isKnownUnit(cell) ||
    /^(?:[[(].*[\])]|-|[CFKNVA]|text|date|[ymd]{2,4}[-/.][ymd]{2}[-/.][ymd]{2,4})$/i.test(cell)
  );
}
