const WARM_UP_FRAMES = 60;

/** Mean times a frame, for `--stats`. A run too short to warm up is measured whole. */
export class FrameStats {
  /** Waiting for the cart, which includes preparing its display list. */
  cartMs = 0;
  drawMs = 0;
  presentMs = 0;
  private frames = 0;
  private skipped = 0;
  private startedAt = performance.now();
  private endedAt = 0;
  private prepareAtStart = 0;
  private prepareAtEnd = 0;
  private isWarm = false;

  /** Call this before each frame's work is timed. */
  beginFrame(): void {
    if (this.isWarm || this.frames < WARM_UP_FRAMES) return;
    this.isWarm = true;
    this.skipped = this.frames;
    this.startedAt = this.endedAt;
    this.prepareAtStart = this.prepareAtEnd;
    this.cartMs = this.drawMs = this.presentMs = 0;
  }

  endFrame(totalPrepareMs: number): void {
    this.frames++;
    this.endedAt = performance.now();
    this.prepareAtEnd = totalPrepareMs;
  }

  summary(): Record<string, number> {
    const measured = this.frames - this.skipped;
    const mean = (total: number): number => (measured > 0 ? Number((total / measured).toFixed(4)) : 0);
    const prepareMs = this.prepareAtEnd - this.prepareAtStart;
    return {
      frames: this.frames,
      frameMs: mean(this.endedAt - this.startedAt),
      cartMs: mean(Math.max(0, this.cartMs - prepareMs)),
      prepareMs: mean(prepareMs),
      drawMs: mean(this.drawMs),
      presentMs: mean(this.presentMs),
    };
  }
}
