import { nameWords } from '../values/text';

const ID =
  /(?:^| )(?:id|uuid|guid|identifier)$|^id |^(?:user|customer|order|product|item|store|movie|patient|row)id$/;
const CODE =
  /(?:^| )(?:zip|zipcode|postcode|postal|plz|fips|sku|isbn|ean|upc|ssn|(?<!of )code)$|^(?:tele)?phone$/;
const NUMBERED =
  /^(?:store|shop|branch|account|customer|client|order|invoice|phone|part|item|product|serial|ticket|employee|patient|student|case|sample|flight|route|batch|policy) ?(?:number|num|no|nr|#)$/;
const ROW_NUMBER = /^(?:#|no|nr|idx|index|row|row ?(?:number|num|no|names?)|s ?no|seq|obs|unnamed 0|序号)$/;
const MEASURE =
  /(?:^| )(?:[xyzt]|time|age|year|month|week|day|hour|minute|second|dose|depth|distance|size|value|score|count)s?(?: |$)/;
const NAME = /(?:^| )(?:name|title|nom|nombre)$|^label$|名/;
/** The surest first. */
const LABELS = [
  'class',
  'label',
  'target',
  'class label',
  'true label',
  'true class',
  'ground truth',
  'truth',
  'classes',
  'labels',
  'outcome',
];

/** Rules out most of a wide table's headings at once. */
const IN_A_LABEL = new RegExp(LABELS.join('|').replaceAll(' ', '|'), 'i');

export const namesId = (heading: string): boolean => ID.test(nameWords(heading));
export const namesCode = (heading: string): boolean =>
  [ID, CODE, NUMBERED].some((pattern) => pattern.test(nameWords(heading)));
export const namesDate = (heading: string): boolean =>
  /(?:^| )(?:date|datetime|timestamp|datum|fecha|dob)(?: |$)|日期/.test(nameWords(heading));
export const namesRowNumber = (heading: string): boolean => ROW_NUMBER.test(nameWords(heading));
export const namesMeasure = (heading: string): boolean => MEASURE.test(nameWords(heading));
export const namesName = (heading: string): boolean => NAME.test(nameWords(heading));

/** How surely a heading names the known classes: 0 for not at all. */
export function labelStrength(heading: string): number {
  const rank = IN_A_LABEL.test(heading) ? LABELS.indexOf(nameWords(heading)) : -1;
  return rank < 0 ? 0 : LABELS.length - rank;
}
