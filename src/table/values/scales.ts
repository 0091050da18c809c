import { anyNumber } from './numbers';
import { spellingKey } from './text';

/** From low to high. Words joined by a slash share a step. */
const LADDERS = [
  'none/no,very low/vlow/lowest,low/lo,medium/med/mid/middle/moderate/normal/average,high/hi,very high/vhigh/highest,critical/urgent/extreme',
  'none/absent,minimal,mild/slight/minor,moderate,severe/major,very severe/critical/extreme',
  'never,almost never/very rarely,rarely/seldom,occasionally,sometimes,often/frequently,very often/usually/most of the time,almost always,always',
  'never,yearly/annually,quarterly,monthly,weekly,daily,hourly',
  'terrible/awful/very poor/very bad,poor/bad,below average,fair/average/ok/okay/neutral,above average,good,very good/great,excellent,outstanding',
  'much worse,worse,somewhat worse,same/the same/about the same/no change,somewhat better,better,much better',
  'very easy,easy,medium/moderate/normal/neutral,hard/difficult,very hard/very difficult',
  'not at all,a little/slightly,somewhat,moderately,quite a bit/very,a lot/very much,extremely',
  'tiny/very small/extra small,small,medium/med,large/big,very large/extra large/huge',
  'xxs,xs,s,m,l,xl,xxl',
  'cold,cool,mild,warm,hot',
  'beginner/novice,intermediate,advanced,expert',
  'bronze,silver,gold,platinum',
  'first/1st,second/2nd,third/3rd,fourth/4th,fifth/5th',
  'zero/none,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve',
].map(
  (ladder) =>
    new Map(ladder.split(',').flatMap((step, rank) => step.split('/').map((word) => [word, rank] as const))),
);

/** The empty word is the plain answer: "Agree" lies between "Somewhat agree" and "Strongly agree". */
const STRENGTHS = [
  'slightly|a little',
  'somewhat|tend to',
  'moderately|fairly|mostly|rather',
  '',
  'quite',
  'very|strongly|highly',
  'extremely|completely|totally',
];
const ATTITUDE = new RegExp(
  `^(?:(${STRENGTHS.filter(Boolean).join('|')}) )?(not at all |not (?:very |so |too )?|dis|un(?!der))?([a-z]+?)(?: (strongly|somewhat|slightly))?$`,
);
const NEUTRAL = /^(?:neutral|neither\b.*|undecided|indifferent)$/;
const OFF_SCALE =
  /^(?:(?:i )?(?:don'?t|do not) know|dk|not sure|unsure|unknown|no (?:opinion|answer)|not applicable|does not apply|prefer not to .*|refused|can'?t say|.*\(n\/a\))$/;

const AMOUNT = String.raw`\p{Sc}?\d[\d,.]*k?`;
const RANGE = new RegExp(
  String.raw`^(?:(<=?|≤|under|below|less than|up to)|(>=?|≥|over|above|more than))? ?(${AMOUNT})` +
    String.raw`(?: ?(?:-|–|to) ?${AMOUNT}| ?\+| (?:or|and) \p{L}+)?(?: ?%| \p{L}+)?$|^(\d+) ?[-=.:)] ?\p{L}`,
  'u',
);

/** Each level's rank if the levels are steps of a known scale; undefined for an answer such as "Don't know". */
export function ranksOnScale(levels: string[]): (number | undefined)[] | undefined {
  const keys = levels.map((level) => spellingKey(level).replaceAll('_', ' '));
  const steps = keys.filter((key) => !OFF_SCALE.test(key));
  const scales = [
    ...LADDERS.map((ladder) => () => steps.map((step) => ladder.get(step) ?? NaN)),
    () => attitudeRanks(steps),
    () => steps.map(rangeRank),
  ];
  for (const scale of scales) {
    const ranks = scale();
    if (!ranks.some(Number.isNaN) && new Set(ranks).size === steps.length && steps.length > 1) {
      return keys.map((key) => ranks[steps.indexOf(key)]);
    }
  }
  return undefined;
}

/** Degrees of one word, for and against: "Strongly disagree" to "Strongly agree", "Not at all useful" upwards. */
function attitudeRanks(steps: string[]): number[] {
  const stems = new Set<string>();
  const ranks = steps.map((step) => {
    if (NEUTRAL.test(step)) return 0;
    const match = ATTITUDE.exec(step);
    if (!match) return NaN;
    const [, before, negation, stem, after] = match;
    stems.add(stem);
    if (negation === 'not at all ') return -STRENGTHS.length - 1;
    const strength = 1 + STRENGTHS.findIndex((words) => words.split('|').includes(before ?? after ?? ''));
    return negation ? -strength : strength;
  });
  return stems.size === 1 ? ranks : [NaN];
}

/** Bands such as `18-29` and `Over 60`, and numbered answers such as `1 - Poor`, go by their first number. */
function rangeRank(step: string): number {
  const match = RANGE.exec(step);
  if (!match) return NaN;
  const [, below, above, amount, numbered] = match;
  const value = (anyNumber(amount ?? numbered)?.value ?? NaN) * (amount?.endsWith('k') ? 1000 : 1);
  return value + (below ? -1e-6 : above ? 1e-6 : 0);
}
