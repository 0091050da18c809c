import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const CLUSTER_COLORS = 10;

interface Surface {
  ref: RefObject<HTMLDivElement | null>;
  width: number;
  height: number;
  /** Goes up when the theme changes. */
  themeVersion: number;
}

/** Follows an element's size and the theme: all that makes a canvas need painting again, besides its data. */
export function useSurface(): Surface {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [themeVersion, setThemeVersion] = useState(0);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) }),
    );
    const themes = new MutationObserver(() => setThemeVersion((version) => version + 1));
    sizes.observe(ref.current!);
    themes.observe(document.body, { attributes: true });
    return () => [sizes, themes].forEach((observer) => observer.disconnect());
  }, []);
  return { ref, ...size, themeVersion };
}

/** Clears a canvas, and gives a context that counts in CSS pixels and is sharp on any screen. */
export function freshContext(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext('2d')!;
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/** Numbers as CSS lengths. */
export function inPixels(lengths: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));
}

export function themeValue(variable: string): string {
  return getComputedStyle(document.body).getPropertyValue(variable).trim();
}

export function clusterVariable(cluster: number): string {
  return `--cluster-${cluster === 0 ? 0 : ((cluster - 1) % CLUSTER_COLORS) + 1}`;
}

export function clusterColor(cluster: number): string {
  return `var(${clusterVariable(cluster)})`;
}

let ruler: OffscreenCanvasRenderingContext2D | undefined;

/** In the charts' font. */
export function textWidth(text: string): number {
  if (!ruler) {
    ruler = new OffscreenCanvas(1, 1).getContext('2d')!;
    ruler.font = `12px ${themeValue('--vscode-font-family')}`;
  }
  return ruler.measureText(text).width;
}
