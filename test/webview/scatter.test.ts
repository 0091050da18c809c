import { expect, test } from 'vitest';
import type { MapResult } from '../../src/analysis/results';
import {
  frameOf,
  inUnits,
  panned,
  pixelX,
  pixelY,
  WHOLE,
  zoomedAt,
} from '../../webview/charts/scatter/frame';
import { ticksOf } from '../../webview/charts/scatter/ticks';
import { expectClose } from '../helpers';

const size = { width: 600, height: 300 };
const extent = (kind, region) =>
  ({ projection: { kind }, region, axes: [{ title: '' }, { title: '' }] }) as MapResult;
const map = extent('pca', [
  [-2, 8],
  [100, 300],
]);
const texts = (units, from, to, most = 5) =>
  ticksOf({ title: '', units }, [from, to], most).map(({ text }) => text);

test('zooming keeps the place under the pointer', () => {
  const place = inUnits(frameOf(map, size, WHOLE), [150, 200]);
  const closer = frameOf(map, size, zoomedAt(zoomedAt(WHOLE, size, 3, [150, 200]), size, 5, [150, 200]));
  expectClose([pixelX(closer, place[0]), pixelY(closer, place[1])], [150, 200]);
});

test('panning follows the pointer, and stops at the edge', () => {
  const zoom = zoomedAt(WHOLE, size, 4, [300, 150]);
  const moved = frameOf(map, size, panned(zoom, size, 30, -20));
  expectClose([pixelX(moved, 3), pixelY(moved, 200)], [330, 130]);
  expect(panned(WHOLE, size, 30, -20)).toEqual(WHOLE);
});

test('MDS has one scale for both axes, and a single place is in the middle', () => {
  const frame = frameOf(
    extent('mds', [
      [0, 10],
      [0, 1],
    ]),
    size,
    WHOLE,
  );
  expect(pixelX(frame, 1) - pixelX(frame, 0)).toBeCloseTo(pixelY(frame, 0) - pixelY(frame, 1));
  expect(
    pixelX(
      frameOf(
        extent('pca', [
          [5, 5],
          [0, 0],
        ]),
        size,
        WHOLE,
      ),
      5,
    ),
  ).toBe(300);
});

test('ticks are round, and differ however close the view', () => {
  expect(texts('number', -0.15, 0.33)).toEqual(['-0.1', '0', '0.1', '0.2', '0.3']);
  expect(texts('number', 1995, 2021, 3)).toEqual(['2000', '2010', '2020']);
  expect(texts('number', 1, 5e6, 3)).toEqual(['2M', '4M']);
  expect(texts('number', 1000.00005, 1000.00025, 2)).toEqual(['1000.0001', '1000.0002']);
  expect(texts(['a', 'b', 'c'], -1.2, 3.5, 9)).toEqual(['a', 'b', 'c']);
  expect(texts(undefined, 0, 1)).toEqual([]);
});

test('dates have ticks on years, months, days or hours', () => {
  const between = (from, to) => texts('date', Date.parse(from), Date.parse(to));
  expect(between('1958-03-01', '2001-01-01')).toEqual(['1960', '1970', '1980', '1990', '2000']);
  expect(between('2020-01-15', '2020-11-01')).toEqual(['2020-04', '2020-07', '2020-10']);
  expect(between('2020-01-01T13:00Z', '2020-01-02T07:00Z')).toEqual(['18:00', '2020-01-02', '06:00']);
});
