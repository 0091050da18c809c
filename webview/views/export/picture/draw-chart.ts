// Redraws a chart as one SVG from where the browser has laid out its parts, so that no chart needs code for it.
import { themeValue } from '../../../charts/surface';
import { drawBox } from './boxes';
import { copyDrawing } from './drawings';
import { newId, paint, placed, svgElement } from './markup';
import { drawText } from './text';

/** What belongs to the interaction rather than to the picture. */
const LEFT_OUT =
  '.tooltip, .cell-mark, .point-mark, .icon-button, .codicon, [role=toolbar], [role=tablist], input, select, vscode-dropdown';
const MARGIN = 12;
const EVERYWHERE = new DOMRect(-1e6, -1e6, 2e6, 2e6);

interface Pen {
  /** Takes in the place of everything that is drawn. */
  covered: DOMRect[];
  clip: DOMRect;
  /** Degrees clockwise. */
  turn: number;
}

export function drawChart(chart: Element, title: string): SVGElement {
  const pen: Pen = { covered: [], clip: EVERYWHERE, turn: 0 };
  const parts = draw(chart, pen);

  const edges = (side: 'left' | 'top' | 'right' | 'bottom'): number[] =>
    pen.covered.map((rect) => rect[side]);
  const [x, y] = [edges('left'), edges('top')].map((all) => Math.floor(Math.min(...all)) - MARGIN);
  const width = Math.ceil(Math.max(...edges('right'))) + MARGIN - x;
  const height = Math.ceil(Math.max(...edges('bottom'))) + MARGIN - y;
  return svgElement(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' },
    svgElement('title', {}, title),
    svgElement('rect', { width, height, ...paint('fill', themeValue('--vscode-editor-background')) }),
    svgElement('g', { transform: `translate(${-x} ${-y})` }, ...parts),
  );
}

function draw(element: Element, outer: Pen): SVGElement[] {
  const style = getComputedStyle(element);
  if (element.matches(LEFT_OUT) || style.display === 'none' || style.visibility === 'hidden') return [];
  const rect = element.getBoundingClientRect();
  // What can be scrolled to is drawn whole.
  const clips = style.overflowX === 'hidden' || style.overflowX === 'clip';
  const pen = {
    ...outer,
    clip: clips ? overlap(rect, outer.clip) : outer.clip,
    turn: outer.turn + turnOf(style),
  };

  const parts = drawBox(rect, style);
  if (element instanceof SVGSVGElement) parts.push(copyDrawing(element));
  else if (element instanceof HTMLCanvasElement && element.width * element.height > 0) {
    const image = {
      href: element.toDataURL(),
      preserveAspectRatio: 'none',
      'image-rendering': 'optimizeQuality',
    };
    parts.push(svgElement('image', { ...placed(rect), ...image }));
  }
  if (parts.length > 0) pen.covered.push(overlap(rect, outer.clip));

  const inside = element instanceof SVGSVGElement ? [] : [...element.childNodes];
  const children = inside.flatMap((child) => {
    if (child instanceof Element) return draw(child, pen);
    const lines = child instanceof Text ? drawText(child, style, pen) : [];
    pen.covered.push(...lines.map(({ rect }) => rect));
    return lines.map(({ text }) => text);
  });
  // Text is cut to fit as it is drawn.
  parts.push(
    ...(clips && children.some(({ tagName }) => tagName !== 'text') ? clipped(children, rect) : children),
  );
  return style.opacity === '1' ? parts : [svgElement('g', { opacity: style.opacity }, ...parts)];
}

function clipped(parts: SVGElement[], rect: DOMRect): SVGElement[] {
  const id = newId();
  return [
    svgElement('clipPath', { id }, svgElement('rect', placed(rect))),
    svgElement('g', { 'clip-path': `url(#${id})` }, ...parts),
  ];
}

function turnOf({ rotate, transform }: CSSStyleDeclaration): number {
  const { a, b } = new DOMMatrix(transform);
  return (parseFloat(rotate) || 0) + (Math.atan2(b, a) * 180) / Math.PI;
}

function overlap(a: DOMRect, b: DOMRect): DOMRect {
  const within = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
  const [left, right] = [a.left, a.right].map((x) => within(x, b.left, b.right));
  const [top, bottom] = [a.top, a.bottom].map((y) => within(y, b.top, b.bottom));
  return new DOMRect(left, top, right - left, bottom - top);
}
