import type { Stretch } from '../../../src/analysis/results';
import { shortened } from '../shortened';
import { themeValue } from '../surface';
import { type Axes, type Axis, everyCell, pixelsOf } from './viewport';

const LINE = 14;
const PADDING = 4;

/** Some whole cells. */
export interface Block {
  down: Stretch;
  across: Stretch;
}

interface CellTexts extends Block {
  lines: string[][];
}

/** The cells in view, once they are large enough to write in. */
export function readableCells(axes: Axes, width: number): Block | undefined {
  const [down, across] = [everyCell(axes.down, LINE), everyCell(axes.across, width)];
  return down && across && { down, across };
}

/** Writes in black or white, whichever shows on each cell. */
export function drawCellTexts(
  context: CanvasRenderingContext2D,
  axes: Axes,
  { down, across, lines }: CellTexts,
): void {
  const { data, width } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const shown = (axis: Axis, start: number) => pixelsOf(axis, { start, end: start + 1 });
  const cellWidth = axes.across.pixels / axes.across.span;
  context.font = `${cellWidth < 44 ? 10 : 12}px ${themeValue('--vscode-font-family')}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  lines.forEach((line, i) =>
    line.forEach((whole, j) => {
      const [row, column] = [shown(axes.down, down.start + i), shown(axes.across, across.start + j)];
      const text = shortened(whole, cellWidth - PADDING, 0, (text) => context.measureText(text).width);
      if (row.length < LINE - 1 || column.length < context.measureText(text).width) return;
      const [x, y] = [column.from + column.length / 2, row.from + row.length / 2];
      const at = 4 * (Math.floor(y * devicePixelRatio) * width + Math.floor(x * devicePixelRatio));
      context.fillStyle = 0.3 * data[at] + 0.6 * data[at + 1] + 0.1 * data[at + 2] > 125 ? 'black' : 'white';
      context.fillText(text, x, y);
    }),
  );
}
