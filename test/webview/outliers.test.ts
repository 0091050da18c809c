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

test("a survey's long question loses its middle, and its box is ticked or not", () => {
  const column =
    'Which of these films have you seen? Please tick every one that applies: The Empire Strikes Back';
  const reasons = [{ column, share: 1, oddness: 5, value: '(empty)', expected: 'Back', isTicked: false }];
  expect(rowSentence({ row: 0, score: 1, flagged: true, reasons })).toMatch(
    /^Which of these films….{7}The Empire Strikes Back is not ticked,/,
  );
});

test('only a cell that stands out is given as a reason', () => {
  const reason = { column: 'fare', share: 1, value: 56.4958, expected: 8.0956 };
  const sentence = (oddness, flagged) =>
    rowSentence({ row: 0, score: 1, flagged, reasons: [{ ...reason, oddness }] });
  expect(sentence(3.1, true)).toBe('fare is 56.4958, but the rest of the row suggests about 8.1.');
  expect(sentence(3, true)).toMatch(/^Unusual as a whole/);
  expect(sentence(3, false)).toMatch(/^Not unusual/);
});
