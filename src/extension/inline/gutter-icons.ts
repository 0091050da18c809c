/** Noise, then the clusters, as in webview/theme.css: a gutter icon is a picture, and can't use variables. */
export const PALETTES = {
  dark: '#929292 #38b4f8 #e8a820 #0a8760 #f878c4 #9c48f8 #e42c0a #c4d4ff #7cf8c0 #f8ec30 #bd45a8'.split(' '),
  light: '#9d9d9d #5a9cfc #f0a000 #0a8760 #c872bc #9348fa #e42c0a #d8a8fc #00ccbc #a0c878 #c43cac'.split(' '),
};

const COLORS = PALETTES.dark.length - 1;
const HIGHEST_NUMBERED = 99;

/** Clusters whose numbers don't fit in an icon share one with the others of their colour. */
export function iconKey(cluster: number): number {
  return cluster <= HIGHEST_NUMBERED ? cluster : HIGHEST_NUMBERED + 1 + (cluster % COLORS);
}

/** The cluster's number on its colour, so that colour is never the only sign. Noise is a small dot. */
export function clusterIcon(cluster: number, theme: keyof typeof PALETTES): string {
  const color = PALETTES[theme][cluster === 0 ? 0 : ((cluster - 1) % COLORS) + 1];
  const shape =
    cluster === 0
      ? `<circle cx="9" cy="9" r="2.5" fill="${color}"/>`
      : `<rect x="2" y="2" width="14" height="14" rx="3" fill="${color}"/>`;
  const number =
    cluster > 0 && cluster <= HIGHEST_NUMBERED
      ? `<text x="9" y="12.6" text-anchor="middle" font-family="sans-serif" font-size="10" font-weight="600" fill="#111">${cluster}</text>`
      : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 18 18">${shape}${number}</svg>`;
}
