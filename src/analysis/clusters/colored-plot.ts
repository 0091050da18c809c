import { renumberPlot } from '../../cluster/plots';
import { countBelow } from '../../core/arrays';
import type { ColoredPlot } from '../protocol';
import type { Recipe } from '../recipe/recipe';
import type { Session } from '../session';

/** The panel never has every row's cluster, so the method's plot comes with those that it needs. */
export function coloredPlot(session: Session, recipe: Recipe): ColoredPlot | null {
  const { plot } = session.clustering(recipe);
  if (!plot) return null;
  const { labels } = session.stages.clusters(recipe).value;
  const { rows } = session.stages.prepared(recipe).value;
  const clusters: number[] = [];
  renumberPlot(plot, (row) => clusters.push(labels[countBelow(rows, row)] + 1));
  return { plot, clusters };
}
