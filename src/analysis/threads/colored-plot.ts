import type { MethodPlot } from '../../cluster/plots';
import type { ColoredPlot } from '../protocol';
import type { Recipe } from '../recipe';
import type { Session } from '../session';

/** The panel never has every row's cluster, so the method's plot comes with those that it needs. */
export function coloredPlot(session: Session, recipe: Recipe): ColoredPlot | null {
  const { plot } = session.clustering(recipe);
  if (!plot) return null;
  const { labels } = session.stages.clusters(recipe).value;
  const clusterOf = new Map(rowsOf(plot).map((row) => [row, 0]));
  session.stages.prepared(recipe).value.rows.forEach((row, i) => {
    if (clusterOf.has(row)) clusterOf.set(row, labels[i] + 1);
  });
  return { plot, clusters: rowsOf(plot).map((row) => clusterOf.get(row)!) };
}

function rowsOf(plot: MethodPlot): number[] {
  if (plot.kind === 'dendrogram') return plot.leaves.map(({ row }) => row);
  return plot.kind === 'reachability' ? plot.rows : [];
}
