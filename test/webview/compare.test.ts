import { expect, test } from 'vitest';
import { bestValue, figures } from '../../webview/views/compare/figures';

test('a method that calls many rows noise does not have the best figure', () => {
  const results = [
    { noise: 0, quality: { silhouette: 0.2 } },
    { noise: 10, quality: { silhouette: 0.3 } },
    { noise: 60, quality: { silhouette: 0.7 } },
  ];
  const silhouette = figures().find(({ title }) => title === 'Silhouette');
  expect(bestValue({ rowCount: 100, results }, silhouette)).toBe(0.3);
});
