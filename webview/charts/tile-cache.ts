import type { TileRequest } from '../../src/analysis/results';
import { themeValue } from './surface';
import type { Viewport } from './viewport';

export type Ramp = 'distance' | 'strength' | 'signed';

/** Gives a tile's bytes, or nothing if it can't be had. */
export type TileSource = (tile: TileRequest) => Promise<Uint8Array | undefined>;

interface Tile extends TileRequest {
  bytes: Uint8Array;
  painted?: { stops: string; image: OffscreenCanvas };
}

const MOST_TILES = 96;

const keyOf = ({ top, left, step }: TileRequest): string => `${step}/${top}/${left}`;

/** Fetches one tile at a time, so that those scrolled past are never asked for. */
export class TileCache {
  /** The longest unused first. */
  private readonly tiles = new Map<string, Tile>();
  private wanted: TileRequest[] = [];
  private isLoading = false;

  constructor(
    private readonly source: TileSource,
    private readonly onLoad: () => void,
  ) {}

  has(tile: TileRequest): boolean {
    return this.tiles.has(keyOf(tile));
  }

  want(tiles: TileRequest[]): void {
    this.wanted = tiles;
    for (const key of tiles.map(keyOf)) {
      const tile = this.tiles.get(key);
      if (tile && this.tiles.delete(key)) this.tiles.set(key, tile);
    }
    if (!this.isLoading) void this.load();
  }

  /** Tiles of other zoom levels go underneath, and stand in for those that have yet to come. */
  draw(context: CanvasRenderingContext2D, viewport: Viewport, side: number, step: number, ramp: Ramp): void {
    const stops = themeValue(`--ramp-${ramp}`);
    const snap = (cells: number): number =>
      Math.round((cells * side * devicePixelRatio) / viewport.span) / devicePixelRatio;
    const offLevel = (tile: Tile): number => Math.abs(Math.log2(tile.step / step));
    context.imageSmoothingEnabled = false;
    for (const tile of [...this.tiles.values()].sort((a, b) => offLevel(b) - offLevel(a))) {
      const [x, right] = [0, tile.cells * tile.step].map((offset) =>
        snap(tile.left + offset - viewport.left),
      );
      const [y, bottom] = [0, tile.cells * tile.step].map((offset) => snap(tile.top + offset - viewport.top));
      if (right <= 0 || bottom <= 0 || x >= side || y >= side) continue;
      if (tile.painted?.stops !== stops) tile.painted = { stops, image: paint(tile, stops) };
      context.drawImage(tile.painted.image, x, y, right - x, bottom - y);
    }
  }

  private async load(): Promise<void> {
    this.isLoading = true;
    for (let next; (next = this.wanted.find((tile) => !this.has(tile)));) {
      const bytes = await this.source(next);
      if (!bytes) break;
      this.tiles.set(keyOf(next), { ...next, bytes });
      if (this.tiles.size > MOST_TILES) this.tiles.delete(this.tiles.keys().next().value!);
      this.onLoad();
    }
    this.isLoading = false;
  }
}

function paint({ bytes, cells }: Tile, stops: string): OffscreenCanvas {
  const colors = rampColors(stops);
  const pixels = new Uint32Array(bytes).map((byte) => colors[byte]);
  const image = new OffscreenCanvas(cells, cells);
  image.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), cells), 0, 0);
  return image;
}

/** One packed colour for each byte, blended as the legend's CSS gradient is. */
function rampColors(stops: string): Uint32Array {
  const context = new OffscreenCanvas(256, 1).getContext('2d', { willReadFrequently: true })!;
  const gradient = context.createLinearGradient(0, 0, 256, 0);
  stops.split(',').forEach((color, i, all) => gradient.addColorStop(i / (all.length - 1), color.trim()));
  context.fillStyle = gradient;
  context.fillRect(0, 0, 256, 1);
  return new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
}
