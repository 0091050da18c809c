import { t } from '@vscode/l10n';
import { sampleIndices, seededRandom } from '../core/random';
import { formatCount } from '../core/wording';
import { distinctPoints } from '../space/duplicates';
import { searchTree } from '../space/neighbors/search';
import { buildTree } from '../space/neighbors/tree';
import { subspace } from '../space/space';
import { factorThreshold, localOutlierFactors, lof } from './lof';
import { defineOutlierMethod } from './method';

const EXACT_ROWS = 20_000;
const REFERENCE_ROWS = 2000;
const REFERENCE_NEIGHBORS = 10;

export const autoOutliers = defineOutlierMethod({
  id: 'auto',
  title: t('Auto'),
  family: t('Auto'),
  summary: t('The local outlier factor; on a large table, against a sample of the rows.'),
  source: 'Kindred',
  needs: 'distance',
  cost: { time: 'n d', memory: 'n' },
  parameters: {},
  run(input, _, compute) {
    const { space, seed } = input;
    if (space.rowCount <= EXACT_ROWS)
      return lof.run(input, { neighbors: lof.parameters.neighbors.default }, compute);
    const sample = sampleIndices(seededRandom(seed), space.rowCount, REFERENCE_ROWS);
    const reference = distinctPoints(subspace(space, sample, compute).points, compute).firstRows.map(
      (i) => sample[i],
    );
    if (reference.length <= REFERENCE_NEIGHBORS)
      return lof.run(input, { neighbors: REFERENCE_NEIGHBORS }, compute);

    const lists = searchTree(buildTree(space, compute, reference), REFERENCE_NEIGHBORS, compute);
    const scores = localOutlierFactors(lists, new Float64Array(space.rowCount));
    const message = t('Each row was compared with a sample of {0} rows.', formatCount(reference.length));
    return { scores, threshold: factorThreshold(scores), notices: [{ code: 'outlier-sample', message }] };
  },
});
