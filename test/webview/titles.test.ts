import { expect, test } from 'vitest';
import { describeCatalog } from '../../src/analysis/catalog';
import { chooseDelimiter } from '../../src/table/syntax/delimiter';
import { choiceTitles, delimiterTitles } from '../../webview/setup/titles';

test('every choice of every parameter has a title', () => {
  const choices = Object.values(describeCatalog())
    .flat()
    .flatMap(({ parameters }) => Object.values<{ choices?: string[] }>(parameters))
    .flatMap(({ choices = [] }) => choices);
  expect(Object.keys(choiceTitles())).toEqual(expect.arrayContaining(choices));
});

test('every separator that Auto finds has a title', () => {
  const found = Array.from({ length: 128 }, (_, code) =>
    chooseDelimiter(Buffer.from('a,b\n1,2\n3,4\n'.replaceAll(',', String.fromCharCode(code)))),
  );
  expect(found).toContain('\x1e');
  expect(Object.keys(delimiterTitles())).toEqual(expect.arrayContaining(found));
});
