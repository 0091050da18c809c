import { t } from '@vscode/l10n';
import { countBelow, largest } from '../../core/arrays';
import { InputError } from '../../core/errors';
import { settingsFor } from '../../core/parameters';
import { extent, quantileInPlace, withoutGaps } from '../../core/statistics';
import { outlierReasons, type Reason } from '../../explain/reasons';
import { expectationsOf } from '../../outliers/auto/expectations';
import { nearestRows } from '../../space/similar';
import { rowName, valueAt } from '../../table/cells';
import { lookUp, outlierMethods } from '../catalog';
import type { OutlierResult, OutlierRow, RowExplanation, ScoreHistogram } from './results';
import type { Recipe } from '../recipe/recipe';
import { peerGroups } from './peer-groups';
import { flagRows, outlierInput } from './scoring';
import type { Stages } from '../stages';
import { rowInSpace } from '../viewing';

const FEWEST_LISTED = 10;
const MOST_LISTED = 100;
const NEIGHBORS_SHOWN = 5;
const BIN_COUNT = 60;

export function describeOutliers(stages: Stages, recipe: Recipe): OutlierResult {
  const fitted = stages.scores(recipe).value;
  const { scores, parameters, notices = [] } = fitted;
  const flags = flagRows(fitted, recipe.outliers);
  const listed = largest(scores, Math.min(MOST_LISTED, Math.max(FEWEST_LISTED, flags.rows.length)));
  const top = listed.map((row, rank) => {
    stages.compute.progress(rank / listed.length);
    return { ...describeRow(stages, recipe, row), flagged: rank < flags.rows.length };
  });
  return {
    method: recipe.outliers.id,
    parameters,
    threshold: flags.threshold,
    suggestedThreshold: fitted.threshold,
    flaggedCount: flags.rows.length,
    histogram: histogramOf(scores, Math.max(flags.threshold, fitted.threshold)),
    top,
    notices,
  };
}

/** Any row of the table: its score and reasons, and what its nearest rows have in those columns. */
export function explainRow(stages: Stages, recipe: Recipe, tableRow: number): RowExplanation {
  const table = stages.table(recipe).value;
  const row = rowInSpace({ table, rows: stages.features(recipe).value.rows }, tableRow);
  const fitted = stages.scores(recipe).value;
  const described = describeRow(stages, recipe, row);
  const { group, position } = placeOf(stages, recipe, row);
  const input = outlierInput(stages, recipe, group, 'lastingly');
  const { space, features } = input;
  const columns = described.reasons.flatMap(
    ({ column }) => features.columns.find(({ name }) => name === column) ?? [],
  );
  const neighbors = nearestRows(space, position, NEIGHBORS_SHOWN, stages.compute).map((neighbor) => {
    const own = features.rows[neighbor];
    return { row: own, name: rowName(table, own), values: columns.map((column) => valueAt(column, own)) };
  });
  const rank = fitted.scores.reduce((above, score) => above + Number(score > described.score), 1);
  const method = lookUp(outlierMethods, recipe.outliers.id);
  const settings = settingsFor(method, recipe.outliers.parameters);
  const inspection = method.inspect?.(input, settings, position, stages.compute);
  const flagged = flagRows(fitted, recipe.outliers).rows.includes(row);
  return { ...described, flagged, rank, inspection, neighbors };
}

/** For a row of the space. */
export function reasonsFor(stages: Stages, recipe: Recipe, row: number): Reason[] {
  const { group, position } = placeOf(stages, recipe, row);
  const input = outlierInput(stages, recipe, group, 'lastingly');
  return outlierReasons(
    expectationsOf(input, stages.compute),
    position,
    input.features.rows[position],
    stages.compute,
  );
}

function describeRow(stages: Stages, recipe: Recipe, row: number): Omit<OutlierRow, 'flagged'> {
  const tableRow = stages.features(recipe).value.rows[row];
  const name = rowName(stages.table(recipe).value, tableRow);
  return {
    row: tableRow,
    name,
    score: stages.scores(recipe).value.scores[row],
    reasons: reasonsFor(stages, recipe, row),
  };
}

/** A row of the space, as a row of its group. */
function placeOf(stages: Stages, recipe: Recipe, row: number): { group: number; position: number } {
  const { groups, groupOf } = peerGroups(stages, recipe).value;
  const group = groupOf[row];
  if (group < 0) throw new InputError('row-left-out', t("This row's group is too small to be scored."));
  return { group, position: countBelow(groups[group], row) };
}

/** The bins end a little past the threshold if the scores run far beyond, and the last takes in the rest. */
function histogramOf(scores: Float64Array, threshold: number): ScoreHistogram {
  const present = withoutGaps(scores);
  const [from, highest] = extent(present);
  const far = Math.max(threshold, quantileInPlace(present, 0.99));
  const to = Math.max(from + 1.05 * (threshold - from), Math.min(highest, from + 2.5 * (far - from)));
  const counts = new Array<number>(BIN_COUNT).fill(0);
  for (let i = 0; i < present.length; i++)
    counts[Math.min(BIN_COUNT - 1, Math.floor((BIN_COUNT * (present[i] - from)) / (to - from)) || 0)]++;
  return { from, to, highest, counts };
}
