import { type Attributes, baselineDrop, font, paint, placed, svgElement } from './markup';

/** Attributes that only the page has a use for. */
const OF_THE_PAGE = /^(class|style|role|tabindex|aria-.*|data-.*|on.*)$/i;
/** Properties that style sheets set, each with the value that needs no saying. */
const PLAIN_VALUES = {
  'stroke-width': '1px',
  'stroke-dasharray': 'none',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'paint-order': 'normal',
  'shape-rendering': 'auto',
  'vector-effect': 'none',
  'text-anchor': 'start',
  r: '0px',
  rx: 'auto',
};

/** A copy of an SVG of the page that needs no style sheet, at the place where it is shown. */
export function copyDrawing(svg: SVGSVGElement): SVGElement {
  const overflow = getComputedStyle(svg).overflowX;
  return copy(svg, { ...placed(svg.getBoundingClientRect()), overflow })[0];
}

function copy(node: Element, place?: Attributes): SVGElement[] {
  const style = getComputedStyle(node);
  const isHidden = style.display === 'none' || style.visibility === 'hidden' || style.opacity === '0';
  if (!place && (isHidden || ['script', 'style', 'foreignObject'].includes(node.localName))) return [];
  const own = [...node.attributes].filter(({ name }) => !OF_THE_PAGE.test(name));
  const attributes = {
    ...Object.fromEntries(own.map(({ name, value }) => [name, value])),
    ...lookOf(node, style),
    ...place,
  };
  const children = [...node.childNodes].flatMap((child): (SVGElement | string)[] =>
    child instanceof Element ? copy(child) : child instanceof Text ? [child.data] : [],
  );
  return [svgElement(node.localName, attributes, ...children)];
}

/** Only shapes and text are given paint, so nothing is inherited in the copy. */
function lookOf(node: Element, style: CSSStyleDeclaration): Attributes {
  const opacity = style.opacity === '1' ? undefined : style.opacity;
  const isText = node instanceof SVGTextContentElement;
  if (!isText && !(node instanceof SVGGeometryElement)) return { opacity };
  const set = Object.entries(PLAIN_VALUES).flatMap(([name, plain]) => {
    const value = style.getPropertyValue(name);
    return value === plain ? [] : [[name, value.replaceAll('px', '')] as const];
  });
  return {
    opacity,
    ...paint('fill', style.fill, Number(style.fillOpacity)),
    ...paint('stroke', style.stroke, Number(style.strokeOpacity)),
    ...Object.fromEntries(set),
    ...(isText && { ...font(style), ...baselineOf(node, style) }),
  };
}

/** Many editors ignore `dominant-baseline`, so centred text is shifted instead. */
function baselineOf(node: Element, style: CSSStyleDeclaration): Attributes {
  const isCentred = ['middle', 'central'].includes(style.dominantBaseline);
  return isCentred && node.localName === 'text' && !node.hasAttribute('dy')
    ? { dy: baselineDrop(style), 'dominant-baseline': 'auto' }
    : { 'dominant-baseline': style.dominantBaseline };
}
