import { paletteOf, type Ramp } from './palette';
import { type Axes, type Axis, pixelAt, type Tile } from './viewport';

/** Gives a tile's bytes, or nothing if it can't be had. */
export type TileSource = (tile: Tile) => Promise<Uint8Array | undefined>;

interface LoadedTile extends Tile {
  bytes: Uint8Array;
  painted?: { colors: Uint32Array; image: OffscreenCanvas };
}

const MOST_TILES = 128;

const keyOf = ({ top, left, step, columnStep, cells }: Tile): string =>
  [top, left, step, columnStep, cells].join();

/** Fetches one tile at a time, so that those scrolled past are never asked for. */
export class TileCache {
  /** The longest unused first. */
  private readonly tiles = new Map<string, LoadedTile>();
  private wanted: Tile[] = [];
  private isLoading = false;

  constructor(
    private readonly source: TileSource,
    private readonly onLoad: () => void,
  ) {}

  has(tile: Tile): boolean {
    return this.tiles.has(keyOf(tile));
  }

  want(tiles: Tile[]): void {
    this.wanted = tiles;
    for (const key of tiles.map(keyOf)) {
      const tile = this.tiles.get(key);
      if (tile && this.tiles.delete(key)) this.tiles.set(key, tile);
    }
    if (!this.isLoading) void this.load();
  }

  /** Tiles of other zoom levels go underneath, and stand in for those that have yet to come. */
  draw(context: CanvasRenderingContext2D, { down, across }: Axes, ramp: Ramp): void {
    const colors = paletteOf(ramp);
    const edges = (axis: Axis, start: number, length: number): number[] =>
      [start, start + length].map(
        (at) => Math.round(pixelAt(axis, at) * devicePixelRatio) / devicePixelRatio,
      );
    const offLevel = ({ step, columnStep }: Tile): number =>
      Math.abs(Math.log2(step / down.step)) + Math.abs(Math.log2(columnStep / across.step));
    context.imageSmoothingEnabled = false;
    for (const tile of [...this.tiles.values()].sort((a, b) => offLevel(b) - offLevel(a))) {
      const [x, right] = edges(across, tile.left, tile.cells * tile.columnStep);
      const [y, bottom] = edges(down, tile.top, tile.cells * tile.step);
      if (right <= 0 || bottom <= 0 || x >= across.pixels || y >= down.pixels) continue;
      if (tile.painted?.colors !== colors) tile.painted = { colors, image: paint(tile, colors) };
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

function paint({ bytes, cells }: LoadedTile, colors: Uint32Array): OffscreenCanvas {
  const pixels = new Uint32Array(bytes).map((byte) => colors[byte]);
  const image = new OffscreenCanvas(cells, cells);
  image.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), cells), 0, 0);
  return image;
}
