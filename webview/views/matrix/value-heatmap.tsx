import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { Join, MatrixResult, ValueMatrixResult } from '../../../src/analysis/results';
import type { Block } from '../../charts/matrix/cell-texts';
import { Heatmap } from '../../charts/matrix/heatmap';
import { type Lane, type LaneView, namesLane } from '../../charts/matrix/lanes';
import { useNewest } from '../../charts/matrix/loading';
import { levelColor } from '../../charts/matrix/palette';
import { MatrixTree } from '../../charts/matrix/tree';
import type { Cell, Tile } from '../../charts/matrix/viewport';
import { formatCell, formatIndex } from '../../format';
import { useQuery } from '../../state/hooks';
import { lookUp, valueMatrix } from '../../state/matrix';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { rowAt, RowHeading, selectSpans, showRowsLike } from './row-actions';
import { ColorKey, RowKeys } from './row-keys';
import { lanesDown } from './row-lanes';

interface ValuesProps {
  matrix: MatrixResult;
  columns: ValueMatrixResult;
}

const PIXELS_A_BRANCH = 5;
const LEVEL_STRIPES = `linear-gradient(to right, ${levelColor(0)} 33%, ${levelColor(1)} 0 67%, ${levelColor(2)} 0)`;

export function ValueHeatmap(): VNode {
  return (
    <Result of={useQuery(valueMatrix)}>
      {({ matrix, columns }) => (
        <>
          <ValueCells key={`${matrix.size} ${columns.names.length}`} matrix={matrix} columns={columns} />
          <Notices notices={[...matrix.notices, ...columns.notices]} />
        </>
      )}
    </Result>
  );
}

function ValueCells({ matrix, columns }: ValuesProps): VNode {
  const source = useCallback((tile: Tile) => tileOf({ matrix, columns }, tile), [matrix, columns]);
  const texts = useCallback(
    async ({ down, across }: Block) => {
      const shown = [...columns.indices.subarray(across.start, across.end)];
      const value = await lookUp('matrixValues', { matrixId: matrix.id, down, columns: shown });
      return value?.map((line) => line.map(formatCell));
    },
    [matrix, columns],
  );
  const lanesAcross = useMemo(
    (): Lane[] => [treeLane(columns.heights), namesLane('bottom', columns.names)],
    [columns],
  );
  return (
    <Heatmap
      label={t('Table of values')}
      rows={matrix.size}
      columns={columns.names.length}
      source={source}
      ramp="values"
      ends={[t('Low for its column'), t('High')]}
      lanes={[...lanesDown(matrix), ...lanesAcross]}
      cellTexts={texts}
      zoomable
      describe={(cell) => <ValueHover matrix={matrix} columns={columns} cell={cell} />}
      onPick={({ top }) => showRowsLike(matrix, top)}
      onSelect={({ down }, mode) => selectSpans(matrix, [down], mode)}
    >
      <div class="matrix-key">
        {columns.hasLevels && <ColorKey color={LEVEL_STRIPES} text={t('Categories')} />}
        <ColorKey color="var(--missing-cell)" text={t('Missing')} />
      </div>
      <RowKeys matrix={matrix} />
    </Heatmap>
  );
}

/** It shows as many of the highest joins in view as there is room for. */
function treeLane(heights: Float64Array): Lane {
  const byHeight = Array.from(heights, (height, after): Join => ({ after, height })).sort(
    (a, b) => b.height - a.height,
  );
  const render = (lane: LaneView): VNode => {
    const { start, span, pixels } = lane.axis;
    const inView = byHeight.filter(({ after }) => after + 1 > start && after + 1 < start + span);
    const joins = inView.slice(0, pixels / PIXELS_A_BRANCH).sort((a, b) => a.after - b.after);
    return <MatrixTree lane={lane} joins={joins} />;
  };
  return { side: 'top', thickness: 48, render };
}

async function tileOf(
  { matrix, columns: { indices, centers, spreads } }: ValuesProps,
  { top, left, step, columnStep, cells }: Tile,
): Promise<Uint8Array | undefined> {
  const width = Math.min(cells, Math.ceil((indices.length - left) / columnStep));
  const scales = Array.from({ length: width }, (_, j) => {
    const at = left + j * columnStep;
    return { index: indices[at], center: centers[at], spread: spreads[at] };
  });
  const down = { start: top, end: top + cells * step, step };
  const value = await lookUp('valueShades', { matrixId: matrix.id, down, scales });
  if (!value) return undefined;
  const square = new Uint8Array(cells * cells);
  for (let i = 0; i * width < value.length; i++)
    square.set(value.subarray(i * width, (i + 1) * width), i * cells);
  return square;
}

function ValueHover({ matrix, columns, cell }: ValuesProps & { cell: Cell }): VNode | null {
  const load = useCallback(
    async ({ top, left }: Cell) => {
      const down = { start: top, end: top + 1, step: 1 };
      const [row, lines] = await Promise.all([
        rowAt(matrix, top),
        lookUp('matrixValues', { matrixId: matrix.id, down, columns: [columns.indices[left]] }),
      ]);
      return row && lines && { row, content: lines[0][0] };
    },
    [matrix, columns],
  );
  const answer = useNewest(load, cell);
  if (!answer) return null;
  const [{ top, left }, { row, content }] = [answer.params, answer.value];
  const score = typeof content === 'number' ? (content - columns.centers[left]) / columns.spreads[left] : 0;
  return (
    <>
      <RowHeading matrix={matrix} row={row} position={top} />
      <p>{t('{0}: {1}', columns.names[left], formatCell(content))}</p>
      {score > 0 && <p class="muted">{t('{0} standard deviations above the mean', formatIndex(score))}</p>}
      {score < 0 && <p class="muted">{t('{0} standard deviations below the mean', formatIndex(-score))}</p>}
    </>
  );
}
