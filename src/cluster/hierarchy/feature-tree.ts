import type { Compute, Held } from '../../compute/compute';
import type { Floats } from '../../compute/kernels';
import { argMax } from '../../core/arrays';
import { LINE_PADDING } from './cost-lines';

/** BIRCH's clustering feature, as a mean and a spread: sums of squares would cancel far from the origin. */
export interface Feature {
  size: number;
  /** In shared memory. */
  mean: Floats;
  /** The rows' summed squared distances to the mean. */
  spread: number;
}

/** A leaf's entries are subclusters. Any other entry sums up a child, and keeps no spread. */
interface TreeNode {
  /** The entries' means, side by side. */
  means: Floats;
  sizes: number[];
  spreads: number[];
  children: TreeNode[];
}

export interface TreeShape {
  /** Measures the means, which are all numbers. */
  ruler: Floats;
  stride: number;
  /** The most entries in a node. */
  branching: number;
}

/** The CF tree: a balanced tree whose leaves gather rows into subclusters of up to a given radius. */
export class FeatureTree {
  subclusterCount = 0;
  private root: TreeNode;
  private readonly held: Held<Floats>[] = [];
  /** The squared distances that were last measured. */
  private readonly gaps: Floats;

  constructor(
    readonly radius: number,
    private readonly shape: TreeShape,
    private readonly compute: Compute,
  ) {
    this.root = this.createNode();
    this.gaps = this.allocate(shape.branching + 1 + LINE_PADDING);
  }

  insert(feature: Feature): void {
    this.insertUnder(this.root, feature);
    if (this.root.sizes.length <= this.shape.branching) return;
    const full = this.root;
    this.root = this.createNode();
    this.split(full, this.root, 0);
  }

  subclusters(): Feature[] {
    return leavesUnder(this.root).flatMap((leaf) => this.entriesOf(leaf));
  }

  /** For each subcluster, the radius at which it would join the nearest in its leaf. */
  joiningRadii(): number[] {
    return leavesUnder(this.root)
      .filter(({ sizes }) => sizes.length > 1)
      .flatMap((leaf) =>
        this.entriesOf(leaf).map((feature, entry) => {
          const nearest = this.nearestEntry(leaf, feature, entry);
          return Math.sqrt(this.joinedSpread(leaf, nearest, feature) / (leaf.sizes[nearest] + feature.size));
        }),
      );
  }

  /** The tree's memory belongs to no scope, because a tree outlives the rows that it is fed. */
  release(): void {
    for (const { release } of this.held) release();
  }

  private insertUnder(node: TreeNode, feature: Feature): void {
    const entry = this.nearestEntry(node, feature);
    const child = node.children.at(entry);
    if (child) {
      this.insertUnder(child, feature);
      if (child.sizes.length > this.shape.branching) this.split(child, node, entry);
      else this.absorb(node, entry, feature);
      return;
    }
    const spread = this.subclusterCount ? this.joinedSpread(node, entry, feature) : NaN;
    if (spread <= this.radius ** 2 * (node.sizes[entry] + feature.size)) {
      node.spreads[entry] = spread;
      this.absorb(node, entry, feature);
    } else {
      this.setEntry(node, node.sizes.length, feature);
      this.subclusterCount++;
    }
  }

  /** The two entries farthest apart each draw those nearer to them. The halves replace `entry` in the parent. */
  private split(node: TreeNode, parent: TreeNode, entry: number): void {
    const features = this.entriesOf(node);
    const gaps = features.map((feature) => this.measure(node, feature).slice(0, features.length));
    const first = argMax(gaps.map((line) => line[argMax(line)]));
    const second = argMax(gaps[first]);
    const { children } = node;
    // The node's memory is used again: an entry only ever moves to an earlier place in it.
    const halves = [this.createNode(node.means), this.createNode()];
    features.forEach((feature, i) => {
      // Ties go to the smaller half, or equidistant rows would leave a node full, to be split again at once.
      const lean = gaps[first][i] - gaps[second][i] || halves[0].sizes.length - halves[1].sizes.length;
      const half = halves[lean < 0 ? 0 : 1];
      this.setEntry(half, half.sizes.length, feature);
      if (children.length > 0) half.children.push(children[i]);
    });
    this.adopt(parent, entry, halves[0]);
    this.adopt(parent, parent.sizes.length, halves[1]);
  }

  private adopt(parent: TreeNode, entry: number, child: TreeNode): void {
    const [first, ...others] = this.entriesOf(child);
    parent.children[entry] = child;
    this.setEntry(parent, entry, first);
    for (const feature of others) this.absorb(parent, entry, feature);
  }

  private measure({ means, sizes }: TreeNode, { mean }: Feature): Floats {
    this.compute.kernels.reducedDistances(this.shape.ruler, mean, means, 0, sizes.length, this.gaps);
    return this.gaps;
  }

  private nearestEntry(node: TreeNode, feature: Feature, except = -1): number {
    const gaps = this.measure(node, feature);
    if (except >= 0) gaps[except] = Infinity;
    return this.compute.kernels.cheapestPlace(gaps, node.sizes.length);
  }

  /** The feature must be the one last measured. */
  private joinedSpread({ sizes, spreads }: TreeNode, entry: number, { size, spread }: Feature): number {
    return spreads[entry] + spread + (this.gaps[entry] * sizes[entry] * size) / (sizes[entry] + size);
  }

  private absorb({ means, sizes }: TreeNode, entry: number, { size, mean }: Feature): void {
    const share = size / (sizes[entry] += size);
    this.compute.kernels.moveTowards(means.byteOffset + entry * mean.byteLength, mean, share, mean.length);
  }

  private setEntry(node: TreeNode, entry: number, { size, mean, spread }: Feature): void {
    node.means.set(mean, entry * this.shape.stride);
    node.sizes[entry] = size;
    node.spreads[entry] = spread;
  }

  private entriesOf({ means, sizes, spreads }: TreeNode): Feature[] {
    const { stride } = this.shape;
    return sizes.map((size, entry) => ({
      size,
      mean: means.subarray(entry * stride, (entry + 1) * stride),
      spread: spreads[entry],
    }));
  }

  private createNode(means = this.allocate((this.shape.branching + 1) * this.shape.stride)): TreeNode {
    return { means, sizes: [], spreads: [], children: [] };
  }

  private allocate(length: number): Floats {
    const held = this.compute.hold(() => this.compute.floats(length));
    this.held.push(held);
    return held.value;
  }
}

function leavesUnder(node: TreeNode): TreeNode[] {
  return node.children.length > 0 ? node.children.flatMap(leavesUnder) : [node];
}
