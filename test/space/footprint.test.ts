import { afterEach, describe, expect, test, vi } from 'vitest';
import { clusteringMethods, lookUp, outlierMethods } from '../../src/analysis/catalog';
import { outlierInput } from '../../src/analysis/outliers/scoring';
import { runClustering, usualFootprint } from '../../src/cluster/method';
import { Compute, createWorkspace } from '../../src/compute/compute';
import { Heap, type Span } from '../../src/compute/heap';
import { MB } from '../../src/compute/room';
import { OutOfMemory } from '../../src/core/errors';
import { settingsFor } from '../../src/core/parameters';
import { runIfRoom, totalOf } from '../../src/space/footprint';
import { blobs, toCsv } from '../generate';
import { assets, open, spaceOf, testCompute } from '../helpers';

afterEach(() => vi.restoreAllMocks());

/** The most shared memory that `work` holds at once. */
function sharedPeak(compute: Compute, work: () => unknown) {
  const { take, give } = Heap.prototype;
  const taken = new Set<Span>();
  let [held, peak] = [0, 0];
  Heap.prototype.take = function (bytes) {
    const span = take.call(this, bytes);
    taken.add(span);
    peak = Math.max(peak, (held += span.size));
    return span;
  };
  Heap.prototype.give = function (span) {
    // The heap also gives itself what is left of new pages.
    if (taken.delete(span)) held -= span.size;
    give.call(this, span);
  };
  try {
    compute.scratch(work);
    return peak;
  } finally {
    Object.assign(Heap.prototype, { take, give });
  }
}

describe('against the shared memory that is really taken', () => {
  const compute = testCompute();
  const rows = 4000;
  const { stages, recipe } = open(compute, toCsv(blobs({ rows, columns: 6 }).points));
  const cached = (_, work) => work();
  const inputs = [
    { ...stages.clusteringInput(recipe), cached },
    { ...outlierInput(stages, recipe, 0, 'briefly'), cached },
  ];
  const cases = [clusteringMethods, outlierMethods].flatMap((methods, kind) =>
    methods.map((method) => ({ id: method.id, method, input: { ...inputs[kind], distinct: rows } })),
  );
  /** On so few rows, the others' samples and blocks outweigh what grows with the table. */
  const CLOSE = [
    'kmeans',
    'kprototypes',
    'clarans',
    'agnes',
    'diana',
    'hdbscan',
    'optics',
    'knn',
    'lof',
    'hdk-p2p',
  ];

  test.each(cases)('$id asks for no more', ({ id, method, input }) => {
    const given = Object.entries({ k: 3, restarts: 1 }).filter(([name]) => name in method.parameters);
    const settings = settingsFor(method, Object.fromEntries(given));
    const { shared } = totalOf(method.footprint?.(input, settings) ?? usualFootprint(input.space));
    const peak = sharedPeak(compute, () => method.run(input, settings, compute));
    expect(shared).toBeLessThanOrEqual(1.1 * peak + 4 * rows);
    expect(shared).toBeGreaterThanOrEqual(CLOSE.includes(id) ? 0.75 * peak : 0);
  });
});

describe('the check', () => {
  const fresh = () => new Compute(createWorkspace(assets));
  const few = toCsv(blobs({ rows: 100 }).points);
  const holding = (title, bytes) => ({ title, footprint: () => [{ count: MB, ...bytes }] });
  const lean = holding('Lean', { plain: 1 });

  /** Leaves this much beside the reserve, whatever the process holds. */
  function leave(megabytes: number) {
    vi.spyOn(process.memoryUsage, 'rss').mockReturnValue(0);
    return vi.spyOn(process, 'constrainedMemory').mockReturnValue((100 + megabytes) * MB);
  }

  function checker() {
    const compute = fresh();
    const space = spaceOf(compute, few);
    const check = (bytes, other = lean) =>
      runIfRoom(space, holding('It', bytes), other, compute, () => 'ran');
    return { compute, check };
  }

  test('names the need, what is free, and a leaner method if that fits', () => {
    const { check } = checker();
    leave(200);
    expect(check({ plain: 200 })).toBe('ran');
    expect(() => checker().check({ plain: 201 })).toThrow(
      new OutOfMemory(
        'It needs about 201 MB of memory here, and 200 MB are free. Use Lean, which needs less.',
      ),
    );
    expect(() => check({ shared: 500 }, holding('Lean', { plain: 300 }))).toThrow(/Use fewer rows/);
  });

  test('refuses past 4 GB of shared memory, as a limit that every machine has', () => {
    expect(() => checker().check({ shared: 4096 })).toThrow(
      expect.objectContaining({
        code: 'too-large',
        message: expect.stringMatching(/4,096 MB.*4,095 MB.*4 GB/),
      }),
    );
  });

  test('counts shared memory that was given back as free, but not for plain arrays', () => {
    const { compute, check } = checker();
    compute.scratch(() => compute.allocate(Uint8Array, 100 * MB));
    leave(10);
    expect(() => check({ plain: 100 })).toThrow(OutOfMemory);
    expect(check({ shared: 100 })).toBe('ran');
  });

  test('does not count again what a method may have cached', () => {
    const { check } = checker();
    check({ plain: 100 });
    leave(10);
    expect(check({ plain: 100 })).toBe('ran');
    expect(() => check({ plain: 120 })).toThrow(OutOfMemory);
  });

  test('does not look at the machine for a small need', () => {
    const { check } = checker();
    const look = leave(0);
    check({ shared: 10, plain: 10 });
    expect(look).not.toHaveBeenCalled();
  });

  test('stops a clustering before it allocates', () => {
    const compute = fresh();
    const { stages, recipe } = open(compute, toCsv(blobs({ rows: 5000 }).points));
    const [method, input] = [lookUp(clusteringMethods, 'hdk-p2p'), stages.clusteringInput(recipe)];
    leave(50);
    const refuse = () =>
      expect(() => runClustering(method, input, settingsFor(method, {}), compute)).toThrow(
        /^HDK-P2P needs about 96 MB.*Use CLARA/,
      );
    expect(sharedPeak(compute, refuse)).toBe(0);
  });

  test('takes copies of a row as one, where the method does', () => {
    const score = (points) => {
      const { stages, recipe } = open(fresh(), toCsv(points), {
        outliers: { id: 'leawcd', parameters: { neighbors: 500 } },
      });
      return stages.scores(recipe).value.scores.length;
    };
    const { points } = blobs({ rows: 10_000 });
    leave(70);
    expect(() => score(points)).toThrow(/^LEAWCD needs about/);
    expect(score(points.map((_, row) => points[row % 20]))).toBe(10_000);
  });
});
