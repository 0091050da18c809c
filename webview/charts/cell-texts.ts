import { themeValue } from './surface';
import type { Cell, Viewport } from './viewport';

const SMALLEST_CELL = 34;

/** Writes into the cells once they are large enough, in black or white, whichever shows on each. */
export function drawCellTexts(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  side: number,
  textOf: (cell: Cell) => string,
): void {
  const scale = side / viewport.span;
  if (scale < SMALLEST_CELL) return;
  const { data, width } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const centres = (first: number): [number, number][] =>
    Array.from({ length: Math.ceil(viewport.span) + 1 }, (_, i) => Math.floor(first) + i)
      .map((position): [number, number] => [position, (position + 0.5 - first) * scale])
      .filter(([, pixel]) => pixel >= 0 && pixel < side);

  context.font = `12px ${themeValue('--vscode-font-family')}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const [top, y] of centres(viewport.top)) {
    for (const [left, x] of centres(viewport.left)) {
      const green =
        data[4 * (Math.floor(y * devicePixelRatio) * width + Math.floor(x * devicePixelRatio)) + 1];
      context.fillStyle = green > 125 ? 'black' : 'white';
      context.fillText(textOf({ top, left }), x, y);
    }
  }
}
