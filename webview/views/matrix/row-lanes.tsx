// What runs along an axis of rows: their tree, clusters, labels and names, and the selection.
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { MatrixResult, PositionSpan, Stretch } from '../../../src/analysis/results';
import { type Lane, type LaneView, LINE, type Run, type Side, Strip } from '../../charts/matrix/lanes';
import { useNewest } from '../../charts/matrix/loading';
import { valueColor } from '../../charts/matrix/palette';
import { MatrixTree } from '../../charts/matrix/tree';
import { clusterColor, textWidth } from '../../charts/surface';
import { everyCell, pixelsOf, stretchOf } from '../../charts/matrix/viewport';
import { rowTitle } from '../../format';
import { clusterName } from '../../state/clusters';
import { ask } from '../../state/connection';
import { lookUp, selectedPositions } from '../../state/matrix';
import { modeOf, selectAnswer, selectCluster, selection } from '../../state/selection';

interface LaneProps {
  matrix: MatrixResult;
  lane: LaneView;
}

const PIXELS_A_BRANCH = 4;
/** What the style sheet leaves blank across a strip. */
const STRIP_MARGINS = 3;

export function clusterLane(matrix: MatrixResult, side: Side): Lane {
  return laneOf(ClusterStrip, matrix, side, 19);
}

/** For the rows as they run down. */
export function lanesDown(matrix: MatrixResult): Lane[] {
  return [
    ...stripsAlong(matrix, 'left'),
    { ...laneOf(RowTree, matrix, 'left', 90), widest: 320 },
    laneOf(SelectionStrip, matrix, 'right', 8),
    { ...laneOf(RowNames, matrix, 'right', 84), widest: 200 },
  ];
}

/** For the rows as they run across a square matrix. */
export function lanesAcross(matrix: MatrixResult): Lane[] {
  return [
    ...stripsAlong(matrix, 'top'),
    laneOf(SelectionStrip, matrix, 'bottom', 8),
    laneOf(RowNames, matrix, 'bottom', 68),
  ];
}

function stripsAlong(matrix: MatrixResult, side: Side): Lane[] {
  return [clusterLane(matrix, side), ...(matrix.label ? [laneOf(LabelStrip, matrix, side, 13)] : [])];
}

function laneOf(
  Part: (props: LaneProps) => VNode,
  matrix: MatrixResult,
  side: Side,
  thickness: number,
): Lane {
  return { side, thickness, render: (lane) => <Part matrix={matrix} lane={lane} /> };
}

/** Thousands of clusters would each be thinner than a pixel, so it gives at most one band for each. */
function bandsInView({ bands }: MatrixResult, { axis }: LaneView): MatrixResult['bands'] {
  const { start, end, step } = stretchOf(axis, 1);
  return bands.filter(
    (band) => band.end > start && band.start < end && Math.ceil(band.start / step) * step < band.end,
  );
}

function ClusterStrip({ matrix, lane }: LaneProps): VNode {
  // A number that is cut short would read as another.
  const fits = (cluster: number, span: PositionSpan): boolean =>
    textWidth(String(cluster)) <=
    (lane.side === 'left' ? lane.thickness - STRIP_MARGINS : pixelsOf(lane.axis, span).length);
  const runs = bandsInView(matrix, lane).map(({ cluster, start, end }) => ({
    start,
    end,
    text: cluster > 0 && fits(cluster, { start, end }) ? String(cluster) : '',
    title: clusterName(cluster),
    background: clusterColor(cluster),
    onClick: (event: MouseEvent) => selectCluster(cluster, modeOf(event)),
  }));
  return <Strip lane={lane} kind="clusters" runs={runs} />;
}

function LabelStrip({ matrix, lane }: LaneProps): VNode {
  const { name, scale } = matrix.label!;
  const load = useCallback(
    (down: Stretch) => lookUp('valueShades', { matrixId: matrix.id, down, scales: [scale] }),
    [matrix],
  );
  const shades = useNewest(load, stretchOf(lane.axis, 1));
  const runs = shades ? runsOf(shades.params, (_, i) => valueColor(shades.value[i])) : [];
  return <Strip lane={lane} kind="labels" runs={runs.map((run) => ({ ...run, title: name }))} />;
}

function SelectionStrip({ matrix, lane }: LaneProps): VNode {
  const load = useCallback(() => selectedPositions(matrix), [matrix]);
  const positions = useNewest(load, selection.value?.id)?.value;
  const stretch = stretchOf(lane.axis, 1);
  const runs = useMemo(() => {
    // Never sampled: one selected row in a million still shows.
    const holdsAny = (start: number): boolean => {
      for (let at = start; at < start + stretch.step; at++) if (positions!.has(at)) return true;
      return false;
    };
    return positions
      ? runsOf(stretch, (start) => (holdsAny(start) ? 'var(--vscode-foreground)' : undefined))
      : [];
  }, [positions, stretch.start, stretch.end, stretch.step]);
  return <Strip lane={lane} kind="selected" runs={runs} />;
}

function RowTree({ matrix, lane }: LaneProps): VNode {
  const matrixId = matrix.id;
  const load = useCallback((along: Stretch) => lookUp('matrixJoins', { matrixId, along }), [matrix]);
  return (
    <MatrixTree
      lane={lane}
      joins={useNewest(load, stretchOf(lane.axis, PIXELS_A_BRANCH))?.value ?? []}
      onPick={(join, event) => selectAnswer(() => ask('rowsInBranch', { matrixId, join }), modeOf(event))}
    />
  );
}

/** The rows' names once they fit, and until then the clusters'. */
function RowNames({ matrix, lane }: LaneProps): VNode {
  const load = useCallback(
    (along: Stretch) => lookUp('matrixNames', { matrixId: matrix.id, along }),
    [matrix],
  );
  const names = useNewest(load, everyCell(lane.axis, LINE));
  if (!names) {
    const runs = bandsInView(matrix, lane)
      .map((band) => ({ ...band, text: clusterName(band.cluster) }))
      .filter((run) => lane.side === 'right' || pixelsOf(lane.axis, run).length > textWidth(run.text) / 2);
    return <Strip lane={lane} kind="names level" runs={runs} />;
  }
  const runs = names.value.map((row, i) => {
    const start = names.params.start + i;
    return { start, end: start + 1, text: row.name ?? rowTitle(row), title: rowTitle(row) };
  });
  return <Strip lane={lane} kind="names" runs={runs} />;
}

/** Joins neighbours of one colour, and leaves out those with none. */
function runsOf(
  { start, end, step }: Stretch,
  colorAt: (position: number, index: number) => string | undefined,
): Run[] {
  const runs: Run[] = [];
  for (let at = start, i = 0; at < end; at += step, i++) {
    const [last, background] = [runs.at(-1), colorAt(at, i)];
    if (last && last.background === background) last.end += step;
    else runs.push({ start: at, end: at + step, background });
  }
  return runs.filter(({ background }) => background);
}
