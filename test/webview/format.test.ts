import { expect, test } from 'vitest';
import { formatCell, formatPair, formatShare } from '../../webview/format';

test('a share is never rounded to all or to nothing', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(formatShare)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('a cell keeps the digits that tell it from its neighbours', () => {
  expect([1999, 0.1 + 0.2, 12345678.9, 51.507351, 'x', null].map(formatCell)).toEqual([
    '1999',
    '0.3',
    '12,345,678.9',
    '51.507351',
    'x',
    'missing',
  ]);
});

test('two medians get the digits that tell them apart', () => {
  expect(formatPair(61.3792, 10.5)).toEqual(['61.4', '10.5']);
  expect(formatPair(1987, 2004.4)).toEqual(['1987', '2004']);
  expect(formatPair(56_361, 6_643_536)).toEqual(['56,400', '6,640,000']);
  expect(formatPair(51.50741, 51.50932)).toEqual(['51.507', '51.509']);
  expect(formatPair('2024-01-02', '2023-05-06')).toEqual(['2024-01-02', '2023-05-06']);
});
