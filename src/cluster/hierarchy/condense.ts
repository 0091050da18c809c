import type { Compute } from '../../compute/compute';
import { Measure } from '../../compute/kernels/layout';
import { indices } from '../../core/arrays';
import {
  allocatePoints,
  indicatorNames,
  pointAt,
  type Points,
  slicePoints,
  withIndicators,
} from '../../space/points';
import { createRuler, euclideanSpace } from '../../space/space';
import { labelByNearest } from '../nearest-labels';
import { FeatureTree, type TreeShape } from './feature-tree';

export interface CondenseOptions {
  /** The radius to start with. */
  radius: number;
  branching: number;
  /** The most subclusters there may be. */
  subclusters: number;
}

export interface Subclusters {
  /** All numbers: categories have become indicators. */
  means: Points;
  /** The radius that the tree ended with. */
  radius: number;
}

/** In many columns, a slightly larger radius can swallow whole groups, so it grows in small steps. */
const LEAST_GROWTH = 1.02;
/** A rebuilding aims to let this share of the subclusters join their nearest. */
const JOINING_SHARE = 0.25;
/** Rows get their indicator columns in runs of about this many slots. */
const RUN_SLOTS = 2 ** 21;
export const FEWEST_IN_A_RUN = 4096;

/** BIRCH's one pass over the rows. Whenever the tree outgrows its room, it is rebuilt with a larger radius. */
export function condenseRows(points: Points, options: CondenseOptions, compute: Compute): Subclusters {
  const layout = allocatePoints(0, indicatorNames(points), [], compute);
  const ruler = createRuler(layout, Measure.Euclidean, {}, compute);
  const shape = { ruler, stride: layout.stride, branching: options.branching };
  let tree = new FeatureTree(options.radius, shape, compute);
  try {
    forEachRun(points, compute, (run) => {
      for (let row = 0; row < run.rowCount; row++) {
        if (row % 64 === 0) compute.progress(row / run.rowCount);
        tree.insert({ size: 1, mean: pointAt(run, row), spread: 0 });
        while (tree.subclusterCount > options.subclusters) tree = rebuild(tree, shape, compute);
      }
    });
    const features = tree.subclusters();
    const means = allocatePoints(features.length, layout.numberNames, [], compute);
    features.forEach(({ mean }, i) => pointAt(means, i).set(mean));
    return { means, radius: tree.radius };
  } finally {
    tree.release();
  }
}

function rebuild(tree: FeatureTree, shape: TreeShape, compute: Compute): FeatureTree {
  compute.checkpoint();
  const radii = Float64Array.from(tree.joiningRadii().filter((radius) => radius > tree.radius)).sort();
  const joining = radii.at(Math.floor(JOINING_SHARE * radii.length)) ?? Number.MIN_VALUE;
  const rebuilt = new FeatureTree(Math.max(joining, LEAST_GROWTH * tree.radius), shape, compute);
  for (const feature of tree.subclusters()) rebuilt.insert(feature);
  tree.release();
  return rebuilt;
}

/** Each row's nearest mean. It mends what the order of the rows did to the tree, such as parting copies. */
export function nearestMeans(points: Points, means: Points, compute: Compute): Int32Array {
  const nearest = new Int32Array(points.rowCount);
  if (means.rowCount === 1) return nearest;
  const known = indices(means.rowCount);
  forEachRun(points, compute, (run, start) => {
    const both = allocatePoints(means.rowCount + run.rowCount, means.numberNames, [], compute);
    both.values.set(means.values);
    both.values.set(run.values, means.values.length);
    const labels = labelByNearest(euclideanSpace(both, compute), known, known, compute);
    nearest.set(labels.subarray(means.rowCount), start);
  });
  return nearest;
}

function forEachRun(points: Points, compute: Compute, visit: (run: Points, start: number) => void): void {
  const { rowCount } = points;
  const length = Math.max(FEWEST_IN_A_RUN, Math.floor(RUN_SLOTS / indicatorNames(points).length));
  for (let start = 0; start < rowCount; start += length) {
    const end = Math.min(rowCount, start + length);
    compute.phase(start / rowCount, end / rowCount, () =>
      compute.scratch(() => visit(withIndicators(slicePoints(points, start, end), compute), start)),
    );
  }
}
