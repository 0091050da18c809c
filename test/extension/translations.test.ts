import { config } from '@vscode/l10n';
import { afterEach, describe, expect, test } from 'vitest';
import { keysOnlyIn, messagesIn, translations } from '../../scripts/l10n/messages';
import { listOf } from '../../src/core/wording';
import { read } from '../table/read';

describe.each(translations())('$path', ({ english, translated }) => {
  test('translates every message (`npm run l10n` lists the others)', () => {
    expect(keysOnlyIn(english, translated)).toEqual([]);
  });

  test('holds no unused message (`npm run l10n` drops them)', () => {
    expect(keysOnlyIn(translated, english)).toEqual([]);
  });

  test('keeps the placeholders and the links to commands', () => {
    const slots = (text = '') => [...new Set(text.match(/\{\w+\}|\(command:.*?\)/g))].sort().join();
    const shared = Object.keys(english).filter((key) => key in translated);
    expect(shared.filter((key) => slots(english[key]) !== slots(translated[key]))).toEqual([]);
  });
});

describe('finding messages', () => {
  test('takes nested calls and those in JSX, but not comments or other functions', () => {
    const code = `// t('a')\nsplit('b'); vscode.l10n.t("c {0}", t('d')); <p title={t('it\\'s')} />;`;
    expect(messagesIn('a.tsx', code).map(([key]) => key)).toEqual(['c {0}', 'd', "it's"]);
  });

  test('a comment is part of the key', () => {
    const code = "t({ message: 'Order', comment: ['a power'] })";
    expect(messagesIn('a.ts', code)).toEqual([['Order/a power', 'Order']]);
  });

  test('refuses a message that is put together', () => {
    expect(() => messagesIn('a.ts', 't(`${count} rows`)')).toThrow('needs a literal');
  });
});

describe('in Chinese', () => {
  const speakChinese = () => config({ fsPath: 'l10n/bundle.l10n.zh-cn.json' });
  afterEach(() => config({ contents: {} }));

  test('a list has Chinese punctuation', () => {
    speakChinese();
    expect(listOf([1, 2, 3, 4, 5, 6, 7])).toBe('1、2、3、4、5，另有 2 项');
  });

  test('columns and levels keep the names by which a recipe knows them', () => {
    const file = 'x,,z / 1,a,no / 2,,no / 3,a,no / 5,,no / 8,a,no';
    const names = () =>
      read(
        file,
        {},
        ['Column 2', 'z'].map((name) => ({ name, type: 'asymmetric' })),
      ).columns.map((column) => [column.name, 'levels' in column && column.levels]);
    const inEnglish = names();
    expect(inEnglish.flat(2)).toEqual(expect.arrayContaining(['Column 2', '(empty)', 'present']));
    speakChinese();
    expect(names()).toEqual(inEnglish);
  });
});
