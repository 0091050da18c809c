import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

// Full dichromacy in linear RGB, from Machado, Oliveira and Fernandes 2009.
const VISIONS = {
  normal: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
// Ottosson's Oklab, in which a difference of 0.02 is just visible.
const TO_CONES = [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63];
const TO_OKLAB = [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];

const dot = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0);
const times = (matrix, color) => [0, 3, 6].map((at) => dot(color, matrix.slice(at)));
const luminance = (color) => dot(color, [0.2126, 0.7152, 0.0722]);
const linear = (hex) =>
  [...Buffer.from(hex, 'hex')].map((byte) =>
    byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );

function leastDifference(colors, vision) {
  const seen = colors.map((color) => {
    const clipped = times(vision, color).map((value) => Math.min(1, Math.max(0, value)));
    return times(TO_OKLAB, times(TO_CONES, clipped).map(Math.cbrt));
  });
  return Math.min(
    ...seen.flatMap((a, i) => seen.slice(0, i).map((b) => Math.hypot(...a.map((value, j) => value - b[j])))),
  );
}

const [dark, light] = readFileSync('webview/theme.css', 'utf8').split('body.vscode-light');

describe.each([
  { theme: 'dark', css: dark, direction: 1 },
  { theme: 'light', css: light, direction: -1 },
])('in $theme themes', ({ css, direction }) => {
  const colorsOf = (name) =>
    [...css.matchAll(new RegExp(`--${name}-\\d+: #(\\w+)`, 'g'))].map(([, hex]) => linear(hex));
  const clusters = colorsOf('cluster');

  test.each(Object.keys(VISIONS))('clusters stay apart with %s vision', (vision) => {
    expect(clusters).toHaveLength(11);
    expect(leastDifference(clusters.slice(1, 7), VISIONS[vision])).toBeGreaterThan(0.07);
    expect(leastDifference(clusters, VISIONS[vision])).toBeGreaterThan(0.06);
  });

  test("black text on a cluster's colour has a contrast of 4.5", () => {
    expect((Math.min(...clusters.map(luminance)) + 0.05) / 0.05).toBeGreaterThanOrEqual(4.5);
  });

  test('bands can be ordered by brightness alone', () => {
    const brightness = colorsOf('band').map((color) => direction * luminance(color));
    expect(brightness).toHaveLength(7);
    expect(brightness).toEqual(brightness.toSorted((a, b) => a - b));
  });
});
