import { themeValue } from '../surface';

/** What a tile's bytes stand for. `values` has a shorter ramp, then the levels' colours, then a missing cell's. */
export type Ramp = 'distance' | 'strength' | 'signed' | 'values';

const VALUE_SHADES = 247;

export function levelColor(level: number): string {
  return `var(--level-${level + 1})`;
}

let last: { key: string; colors: Uint32Array } | undefined;

/** One packed colour for each byte, blended as the legend's CSS gradient is. It is the same array until the theme changes. */
export function paletteOf(ramp: Ramp): Uint32Array {
  const stops = themeValue(`--ramp-${ramp}`);
  if (last?.key === ramp + stops) return last.colors;
  const shades = ramp === 'values' ? VALUE_SHADES : 256;
  const context = new OffscreenCanvas(256, 1).getContext('2d', { willReadFrequently: true })!;
  const gradient = context.createLinearGradient(0, 0, shades, 0);
  stops.split(',').forEach((color, i, all) => gradient.addColorStop(i / (all.length - 1), color.trim()));
  context.fillStyle = gradient;
  context.fillRect(0, 0, shades, 1);
  for (let byte = shades; byte < 256; byte++) {
    context.fillStyle = themeValue(byte === 255 ? '--missing-cell' : `--level-${byte - shades + 1}`);
    context.fillRect(byte, 0, 1, 1);
  }
  last = { key: ramp + stops, colors: new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer) };
  return last.colors;
}

/** The colour of a byte of values, for a style sheet. */
export function valueColor(byte: number): string {
  if (byte === 255) return 'var(--missing-cell)';
  if (byte >= VALUE_SHADES) return levelColor(byte - VALUE_SHADES);
  const offset = (2 * byte) / (VALUE_SHADES - 1) - 1;
  return `color-mix(in srgb, var(--value-${offset < 0 ? 'low' : 'high'}) ${Math.abs(100 * offset)}%, var(--value-mean))`;
}
