import { expect, test } from 'vitest';
import { thresholdSteps } from '../../src/analysis/outliers/threshold-steps';
import { rowSentence } from '../../webview/views/outliers/sentences';

test('each threshold step counts the scores above it, ties and unscored rows aside', () => {
  const scores = Float64Array.of(-0.83, 0, 0.3, 0.3, 1, 2.5, NaN, 40);
  const steps = thresholdSteps(scores, { from: -0.83, to: 5.8, highest: 40, counts: [] });
  expect(steps[0]).toEqual({ threshold: -0.8, count: 6 });
  expect(steps).toContainEqual({ threshold: 0.3, count: 3 });
  for (const { threshold, count } of steps)
    expect(count).toBe(scores.filter((score) => score > threshold).length);
});

test('equal scores still give a step', () => {
  const steps = thresholdSteps(Float64Array.of(1, 1), { from: 1, to: 1, highest: 1, counts: [] });
  expect(steps).toEqual([{ threshold: 1, count: 0 }]);
});

test('only a cell that stands out is given as a reason', () => {
  const reason = { column: 'fare', share: 1, value: 56.4958, expected: 8.0956 };
  const sentence = (oddness, flagged) =>
    rowSentence({ row: 0, score: 1, flagged, reasons: [{ ...reason, oddness }] });
  expect(sentence(3.1, true)).toBe('fare is 56.4958, where similar rows have about 8.1.');
  expect(sentence(3, true)).toMatch(/^Unusual as a whole/);
  expect(sentence(3, false)).toMatch(/^Not unusual/);
});
