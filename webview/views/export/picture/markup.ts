// SVG in the plain forms that every editor and converter reads.

export type Attributes = Record<string, string | number | undefined>;

/** What XML can't hold, though a cell may. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function svgElement(tag: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    const text = typeof value === 'number' ? String(Number(value.toFixed(3))) : value;
    if (name === 'href') element.setAttributeNS('http://www.w3.org/1999/xlink', 'xlink:href', text);
    else if (name === 'xml:space') element.setAttributeNS('http://www.w3.org/XML/1998/namespace', name, text);
    else element.setAttribute(name, text);
  }
  element.append(
    ...children.map((child) => (typeof child === 'string' ? child.replace(NOT_XML, '\ufffd') : child)),
  );
  return element;
}

export function placed({ x, y, width, height }: DOMRect): Attributes {
  return { x, y, width, height };
}

const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
const channels = new Map<string, Uint8ClampedArray>();

/** Red, green, blue and alpha of any CSS colour. A mixed one computes to a form that only browsers know. */
export function channelsOf(color: string): Uint8ClampedArray {
  if (!channels.has(color)) {
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = color;
    pixel.fillRect(0, 0, 1, 1);
    channels.set(color, pixel.getImageData(0, 0, 1, 1).data);
  }
  return channels.get(color)!;
}

/** A colour as two attributes: six hexadecimal digits, and its opacity. */
export function paint(role: 'fill' | 'stroke' | 'stop', color: string, opacity = 1): Attributes {
  if (color === 'none' || color.startsWith('url(')) return { [role]: color };
  const [red, green, blue, alpha] = channelsOf(color);
  return {
    [role === 'stop' ? 'stop-color' : role]:
      `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`,
    [`${role}-opacity`]: (opacity * alpha) / 255,
  };
}

export function font({ fontFamily, fontSize, fontWeight, fontStyle }: CSSStyleDeclaration): Attributes {
  return {
    'font-family': fontFamily,
    'font-size': fontSize,
    'font-weight': fontWeight,
    'font-style': fontStyle,
  };
}

/** How far a font's baseline lies under the middle of its line. */
export function baselineDrop({ fontFamily, fontSize }: CSSStyleDeclaration): number {
  pixel.font = `${fontSize} ${fontFamily}`;
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = pixel.measureText('x');
  return (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2;
}

let lastId = 0;

export function newId(): string {
  return `part-${++lastId}`;
}
