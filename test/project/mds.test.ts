import { expect, test } from 'vitest';
import { chooseLandmarks, classicalScaling } from '../../src/project/mds';
import { blobs, toCsv } from '../generate';
import { expectClose, spaceOf, testCompute, unscaled } from '../helpers';
import cases from '../reference/expected/mds.json';

const compute = testCompute();
const threaded = testCompute(2);
const scale = (space, own = compute) => classicalScaling(space, chooseLandmarks(space, 0), own).values;

test.each(cases)(
  "$rows rows under the $distance distance equal R's cmdscale",
  ({ points, distance, places }) => {
    const found = scale(spaceOf(compute, toCsv(points), { ...unscaled, distance: { id: distance } }));
    const signs = places[0].map((value, axis) => Math.sign(value * found[axis]));
    expectClose(
      found.map((value, at) => value * signs[at % 2]),
      places.flat(),
      1e-4,
    );
  },
);

test('landmarks keep every distance of a flat table, on any number of threads', () => {
  const { points } = blobs({ rows: 3000 });
  const space = spaceOf(compute, toCsv(points));
  expect(chooseLandmarks(space, 0).length).toBeLessThan(3000);
  const found = scale(space);
  const gaps = (flat) =>
    points
      .slice(1)
      .map((_, i) => Math.hypot(flat[2 * i] - flat[2 * i + 2], flat[2 * i + 1] - flat[2 * i + 3]));
  expectClose(gaps(found), gaps(points.flat()), 1e-6);
  expect([...scale(spaceOf(threaded, toCsv(points)), threaded)]).toEqual([...found]);
});

test('rows along a line have no second axis', () => {
  const found = scale(spaceOf(compute, toCsv([[0.5], [1.5], [3.5], [10.5]])));
  expectClose(found, [-3.5, 0, -2.5, 0, -0.5, 0, 6.5, 0]);
});
