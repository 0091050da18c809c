import { t } from '@vscode/l10n';
import { SAMPLE_ROWS } from '../cluster/choose-k';
import type { ClusteringMethod } from '../cluster/method';
import type { Compute } from '../compute/compute';
import { InputError } from '../core/errors';
import type { Notice } from '../core/notice';
import type { ParameterValues } from '../core/parameters';
import { sampleIndices, seededRandom } from '../core/random';
import { sum } from '../core/statistics';
import { formatCount } from '../core/wording';
import { dbcv } from '../evaluate/dbcv';
import { pairSample } from '../evaluate/samples';
import { meanSilhouette } from '../evaluate/silhouette';
import type { Table } from '../table/table';
import type { ComparedMethod, CompareResult } from './cluster-results';
import { centroidIndices, labelAgreement } from './clusters';
import { orNull } from './criteria';
import type { Plane } from './map/plane';
import { resampledAgreement } from './stability';
import { someRows, stepThrough, type Subject, withTrials } from './trials';

const THUMBNAIL_POINTS = 400;
const RESAMPLES = 3;

/** Every method on its defaults and the same rows. Those that take a number of clusters are given `k`, if any. */
export function compareMethods(
  methods: ClusteringMethod[],
  table: Table,
  whole: Subject,
  { positions }: Plane,
  k: ParameterValues[string] | undefined,
  compute: Compute,
): CompareResult {
  const rows = pairSample(whole.space, SAMPLE_ROWS, whole.seed);
  const subject = someRows(whole, rows, compute);
  const { space, features } = subject;
  const shown = sampleIndices(seededRandom(0), rows.length, THUMBNAIL_POINTS);
  const results: ComparedMethod[] = [];
  const skipped: CompareResult['skipped'] = [];

  stepThrough(methods, compute, (method) => {
    const parameters: ParameterValues = k !== undefined && 'k' in method.parameters ? { k } : {};
    const started = performance.now();
    const fitted = compute.phase(0, 0.3, () =>
      withTrials(subject, compute, (trial) => trial(method, parameters)),
    );
    const milliseconds = performance.now() - started;
    if (fitted instanceof InputError) return skipped.push({ method: method.id, reason: fitted.message });
    const { labels, sizes } = fitted;
    const silhouette = compute.phase(0.3, 0.4, () => meanSilhouette(space, labels, compute));
    const stability = compute.phase(0.4, 1, () =>
      resampledAgreement(subject, fitted, parameters, RESAMPLES, compute),
    );
    return results.push({
      method: method.id,
      parameters,
      k: sizes.length,
      noise: rows.length - sum(sizes),
      quality: {
        silhouette: orNull(silhouette),
        ...centroidIndices(space, labels, compute),
        dbcv: orNull(dbcv(space, labels, compute)),
      },
      stability: stability instanceof InputError ? null : stability,
      agreement: labelAgreement(table, features.rows, labels),
      milliseconds,
      thumbnail: shown.map((row) => labels[row] + 1),
    });
  });

  const notices: Notice[] = [];
  if (rows.length < whole.space.rowCount) {
    const message = t(
      'Methods are compared on one sample of {0} rows. On all rows, a method may find other clusters.',
      formatCount(rows.length),
    );
    notices.push({ code: 'compare-sample', message });
  }
  const [x, y] = [0, 1].map((axis) =>
    Float32Array.from(shown, (row) => positions.values[2 * rows[row] + axis]),
  );
  return { rowCount: rows.length, results, skipped, thumbnail: { x, y }, notices };
}
