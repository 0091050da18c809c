import { type Attributes, channelsOf, newId, paint, placed, svgElement } from './markup';

const COLOR = /(?:rgba?|color|oklab|oklch)\([^)]*\)/g;
const SIDES = ['top', 'right', 'bottom', 'left'] as const;
/** Where a gradient starts and ends, as shares of its box. */
const DIRECTIONS: Record<string, Attributes> = {
  right: { x1: 0, y1: 0, x2: 1, y2: 0 },
  left: { x1: 1, y1: 0, x2: 0, y2: 0 },
  top: { x1: 0, y1: 1, x2: 0, y2: 0 },
  bottom: { x1: 0, y1: 0, x2: 0, y2: 1 },
};

/** An HTML element's background and borders: swatches, ramps, strips and frames. */
export function drawBox(rect: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  if (rect.width === 0 || rect.height === 0) return [];
  const shorter = Math.min(rect.width, rect.height);
  const corner = style.borderTopLeftRadius;
  const radius = Math.min(shorter / 2, parseFloat(corner) * (corner.endsWith('%') ? shorter / 100 : 1));
  const box = (inset: number, look: Attributes): SVGElement => {
    const inner = new DOMRect(
      rect.x + inset,
      rect.y + inset,
      rect.width - 2 * inset,
      rect.height - 2 * inset,
    );
    return svgElement('rect', { ...placed(inner), rx: radius > inset ? radius - inset : undefined, ...look });
  };

  const parts: SVGElement[] = [];
  if (isVisible(style.backgroundColor)) parts.push(box(0, paint('fill', style.backgroundColor)));
  if (style.backgroundImage.startsWith('linear-gradient')) {
    const id = newId();
    parts.push(gradient(id, style.backgroundImage), box(0, { fill: `url(#${id})` }));
  }

  const borders = SIDES.map((side) => ({
    side,
    width: parseFloat(style.getPropertyValue(`border-${side}-width`)),
    color: style.getPropertyValue(`border-${side}-color`),
  })).filter(({ width, color }) => width > 0 && isVisible(color));
  const stroke = ({ width, color }: (typeof borders)[number]): Attributes => ({
    fill: 'none',
    'stroke-width': width,
    ...paint('stroke', color),
  });
  if (borders.length === SIDES.length) return [...parts, box(borders[0].width / 2, stroke(borders[0]))];
  for (const border of borders) {
    const { left: x1, right: x2, top: y1, bottom: y2, [border.side]: edge } = rect;
    const across =
      border.side === 'top' || border.side === 'bottom' ? { y1: edge, y2: edge } : { x1: edge, x2: edge };
    parts.push(svgElement('line', { x1, x2, y1, y2, ...across, ...stroke(border) }));
  }
  return parts;
}

/** A ramp of evenly spaced colours. */
function gradient(id: string, css: string): SVGElement {
  const stops = (css.match(COLOR) ?? []).map((color, i, all) =>
    svgElement('stop', { offset: i / (all.length - 1), ...paint('stop', color) }),
  );
  const direction = DIRECTIONS[/\(to (\w+)/.exec(css)?.[1] ?? 'bottom'];
  return svgElement('defs', {}, svgElement('linearGradient', { id, ...direction }, ...stops));
}

function isVisible(color: string): boolean {
  return channelsOf(color)[3] > 0;
}
