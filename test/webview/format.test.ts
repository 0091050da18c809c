import { expect, test } from 'vitest';
import { formatCell, formatShare } from '../../webview/format';

test('a share is never rounded to all or to nothing', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(formatShare)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('a cell keeps the digits that tell it from its neighbours', () => {
  expect([1999, 0.1 + 0.2, 12345678.9, 51.507351, 'x', null].map(formatCell)).toEqual([
    '1999',
    '0.3',
    '12345678.9',
    '51.507351',
    'x',
    'missing',
  ]);
});
