const WIDTH = 24;
const QUIET_MILLISECONDS = 300;
const REDRAW_MILLISECONDS = 100;
const ERASE_LINE = '\r\x1b[K';

/** Drawn only on a terminal, and only once there is something to wait for. */
export class ProgressBar {
  title = '';
  private nextDraw = performance.now() + QUIET_MILLISECONDS;
  private isDrawn = false;

  constructor(private readonly stream: NodeJS.WriteStream) {}

  show(share: number): void {
    if (!this.stream.isTTY || performance.now() < this.nextDraw) return;
    const filled = Math.round(share * WIDTH);
    this.stream.write(`${ERASE_LINE}${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${this.title}`);
    this.nextDraw = performance.now() + REDRAW_MILLISECONDS;
    this.isDrawn = true;
  }

  clear(): void {
    if (this.isDrawn) this.stream.write(ERASE_LINE);
  }
}
