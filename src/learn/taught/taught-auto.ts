import { t } from '@vscode/l10n';
import { autoClustering } from '../../cluster/auto/auto';
import { surveyGroups } from '../../cluster/auto/survey';
import { type ClusteringInput, type ClusteringMethod, possibleClusterCount } from '../../cluster/method';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { groupCount } from '../../core/statistics';
import { distinctGroups, groupsOf } from '../groups';
import { MOST_TRANSFORMED } from '../transform';
import { voteOnClusters } from './vote';

const MOST_CLUSTERS = 100;
/** With this share of hidden pairs predicted, and enough of them, the taught clusters count as clear. */
const CONVINCING = 0.9;
const ENOUGH_PAIRS = 10;

/** Auto, which with pairs hands over to the vote of the taught models. */
export const taughtAuto: ClusteringMethod<typeof autoClustering.parameters> = {
  ...autoClustering,
  learns: true,
  footprint(input, settings) {
    const { space, pairs = [] } = input;
    if (pairs.length === 0) return autoClustering.footprint?.(input, settings) ?? [];
    // Each row through one view, and its votes for each cluster.
    const seen = Math.min(space.coordinates.stride, MOST_TRANSFORMED / 2);
    return [
      {
        count: space.rowCount,
        shared: 4 + 8 * seen,
        plain: 8 + 4 * Math.min(settings.k ?? 2, MOST_CLUSTERS),
      },
    ];
  },
  run(input, settings, compute) {
    const { space, seed, pairs = [] } = input;
    if (pairs.length === 0) return autoClustering.run(input, settings, compute);

    const wanted = settings.k ? [settings.k] : compute.phase(0, 0.3, () => plausibleCounts(input, compute));
    if (wanted[0] > MOST_CLUSTERS) {
      throw new InputError(
        'too-large',
        t('With pairs, Auto makes up to {0} clusters. Use k-means for more.', MOST_CLUSTERS),
      );
    }
    const possible = wanted.map((k) => possibleClusterCount(space, k, compute));
    const { labels, k, accuracy } = compute.phase(0.3, 1, () =>
      voteOnClusters(
        space.coordinates,
        pairs,
        possible.map((each) => each.k),
        seed,
        compute,
      ),
    );
    const { size } = new Set(labels);
    const notices = possible[0].notices;
    if (size < k)
      notices.push({
        code: 'fewer-clusters',
        message: t('The pairs leave room for {0} clusters, not {1}.', size, k),
      });
    const isTested = pairs.length >= ENOUGH_PAIRS;
    const reason = isTested
      ? t(
          'Taught by {0} pairs. In a test, it predicted {1}% of those that it was not shown.',
          pairs.length,
          Math.round(100 * accuracy),
        )
      : t('Taught by your pairs ({0} so far).', pairs.length);
    const structure = size < 2 ? 'none' : isTested && accuracy >= CONVINCING ? 'clear' : 'weak';
    return { labels, chosen: { k: size }, notices, verdict: { structure, reason, runnersUp: [] } };
  },
};

/** The count that the table suggests by itself, and the least that the pairs allow. */
export function plausibleCounts(input: ClusteringInput, compute: Compute): number[] {
  const least = Math.max(2, distinctGroups(groupsOf(input.pairs ?? [])).length);
  const { winner, valleys, compact } = surveyGroups(input, compute);
  const suggested = winner === 'valleys' ? groupCount(valleys.labels) : winner ? compact[0].means.count : 0;
  return suggested > least ? [suggested, least] : [least];
}
