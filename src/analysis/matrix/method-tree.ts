// The tree that a hierarchical method cut its clusters from, so that the matrix doesn't contradict it.
import { type Dendrogram, dendrogramFromEdges, edgesOf } from '../../cluster/hierarchy/dendrogram';
import type { ClusteringInput } from '../../cluster/method';
import { settingsFor } from '../../core/parameters';
import type { FittedClusters } from '../clusters/clusters';
import type { Recipe } from '../recipe/recipe';
import type { Stages } from '../stages';

/** The tree of all rows. The method has it cached, so running it again only cuts it, and shows which it is. */
export function rowTree(stages: Stages, recipe: Recipe): Dendrogram | undefined {
  const { method, plot, labels } = stages.clusters(recipe).value;
  if (plot?.kind !== 'dendrogram' || labels.includes(-1)) return undefined;
  const input = stages.clusteringInput(recipe);
  let tree: Dendrogram | undefined;
  const cached: ClusteringInput['cached'] = (key, work) => {
    const value = input.cached(key, work);
    if (isTree(value) && value.rowCount === labels.length) tree = value;
    return value;
  };
  const settings = settingsFor(method, recipe.clustering.parameters);
  stages.compute.scratch(() => method.run({ ...input, cached }, settings, stages.compute));
  return tree;
}

function isTree(value: unknown): value is Dendrogram {
  return value instanceof Object && 'left' in value && 'heights' in value;
}

/** The top of the method's tree, with a leaf for each cluster, if its plot reaches down to them all. */
export function clusterTree({ plot, labels, sizes }: FittedClusters): Dendrogram | undefined {
  if (plot?.kind !== 'dendrogram') return undefined;
  const clusterOf = plot.leaves.map(({ row }) => labels[row]);
  if (new Set(clusterOf).size !== sizes.length || clusterOf.includes(-1)) return undefined;
  const links = plot.merges.flatMap(({ left, right, height }) => {
    const [from, to] = [clusterOf[left], clusterOf[right]];
    clusterOf.push(from);
    return from === to ? [] : [{ from, to, height }];
  });
  return links.length === sizes.length - 1 ? dendrogramFromEdges(edgesOf(links)) : undefined;
}
