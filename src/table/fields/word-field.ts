import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { countKeys } from '../../core/arrays';
import { sum } from '../../core/statistics';
import { isMissing } from '../values/missing';
import { spellingKey, tidy } from '../values/text';
import { listOf, quoted } from '../../core/wording';
import type { WordField } from './field';
import type { Scanned } from './scan';
import type { Naming } from './value-field';

interface Level {
  key: string;
  /** How often each tidy spelling occurs. */
  spellings: Map<string, number>;
}

/** Turns spellings into levels: merged where they differ only in typing, and sorted. */
export function wordField(
  { index, name, heading }: Naming,
  scanned: Scanned,
  missingTexts: string[],
  compute: Compute,
): WordField {
  const codes = scanned.cells as Int32Array;
  const spellings = scanned.spellings.map(checked(tidy, compute));
  const uses = countKeys(codes, spellings.length);

  const keys = keysOf(spellings, missingTexts, compute);
  const byKey = new Map<string, Level>();
  keys.forEach((key, i) => {
    compute.checkpoint();
    if (key === undefined) return;
    const level = byKey.get(key) ?? { key, spellings: new Map<string, number>() };
    level.spellings.set(spellings[i], (level.spellings.get(spellings[i]) ?? 0) + uses[i]);
    byKey.set(key, level);
  });
  const areNumbers = [...byKey.keys()].every((key) => /^-?\d{1,15}(?:\.\d+)?$/.test(key));
  const sorted = [...byKey.values()].sort(
    checked((a: Level, b: Level) => (areNumbers && +a.key - +b.key) || (a.key < b.key ? -1 : 1), compute),
  );
  const codeOfKey = new Map<string | undefined, number>(sorted.map(({ key }, code) => [key, code]));
  const codeOf = checked((key?: string) => codeOfKey.get(key) ?? -1, compute);
  recode(codes, new Int32Array(keys.map(codeOf)));

  const counts = sorted.map(checked((level: Level) => sum([...level.spellings.values()]), compute));
  const merged = sorted
    .filter((level) => level.spellings.size > 1)
    .map((level) => [...level.spellings.keys()].map(quoted).join(' = '));
  return {
    index,
    name,
    heading,
    kind: 'words',
    codes,
    levels: sorted.map(checked(commonestSpelling, compute)),
    counts,
    levelValues: areNumbers ? sorted.map(({ key }) => +key) : undefined,
    missing: codes.length - sum(counts),
    blankCount: sum(spellings.map((spelling, i) => (spelling ? 0 : uses[i]))),
    notices:
      merged.length === 0
        ? []
        : [
            {
              code: 'merged-spellings',
              message: t('In {0}, these count as the same: {1}.', quoted(name), listOf(merged)),
            },
          ],
  };
}

/** The same function with checkpoints, since a column can have a million levels. */
function checked<List extends unknown[], Result>(
  work: (...list: List) => Result,
  compute: Compute,
): (...list: List) => Result {
  let calls = 0;
  return (...list) => {
    if (calls++ % 1024 === 0) compute.checkpoint();
    return work(...list);
  };
}

function recode(codes: Int32Array, newCodes: Int32Array): void {
  for (let row = 0; row < codes.length; row++) codes[row] = newCodes[codes[row]];
}

/** Spellings with one key are one level. A missing cell has none. */
function keysOf(spellings: string[], missingTexts: string[], compute: Compute): (string | undefined)[] {
  const words = spellings.filter((spelling) => !isMissing(spelling));
  // Among EU and AS, NA is North America.
  const areTwoLetterCodes = words.length > 1 && words.every((word) => /^[A-Z]{2}$/.test(word));
  // AA, Aa and aa are genotypes: if case is all that tells short codes apart, it is meant.
  const keepsCase = words.every(
    (word) => word.length === 2 && word.toLowerCase() === words[0][0].toLowerCase().repeat(2),
  );
  return spellings.map((spelling) => {
    compute.checkpoint();
    if (missingTexts.includes(spelling)) return undefined;
    if (isMissing(spelling) && !(spelling === 'NA' && areTwoLetterCodes)) return undefined;
    return keepsCase ? spelling : spellingKey(spelling);
  });
}

/** A tie goes to a spelling without a full stop or full-width letters. */
function commonestSpelling({ key, spellings }: Level): string {
  const merit = ([spelling, count]: [string, number]): number =>
    count + (spelling.toLowerCase() === key ? 0.5 : 0);
  return [...spellings].reduce((best, entry) => (merit(entry) > merit(best) ? entry : best))[0];
}
