import { expect, test } from 'vitest';
import { describeCatalog } from '../../src/analysis/catalog';
import { choiceTitles } from '../../webview/setup/titles';

test('every choice of every parameter has a title', () => {
  const choices = Object.values(describeCatalog())
    .flat()
    .flatMap(({ parameters }) => Object.values<{ choices?: string[] }>(parameters))
    .flatMap(({ choices = [] }) => choices);
  expect(Object.keys(choiceTitles())).toEqual(expect.arrayContaining(choices));
});
