const WARM_UP_FRAMES = 60;
const STEPS_A_MS = 10;
const LONGEST_COUNTED_MS = 1000;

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
  private frameStartedAt = 0;
  /** How many frames' work took each number of steps. */
  private readonly counts = new Int32Array(LONGEST_COUNTED_MS * STEPS_A_MS + 1);

  /** Call this before each frame's work is timed. */
  beginFrame(): void {
    this.frameStartedAt = performance.now();
    if (this.isWarm || this.frames < WARM_UP_FRAMES) return;
    this.isWarm = true;
    this.skipped = this.frames;
    this.counts.fill(0);
    this.startedAt = this.endedAt;
    this.prepareAtStart = this.prepareAtEnd;
    this.cartMs = this.drawMs = this.presentMs = 0;
  }

  endFrame(totalPrepareMs: number): void {
    this.frames++;
    this.endedAt = performance.now();
    this.prepareAtEnd = totalPrepareMs;
    this.counts[Math.ceil(Math.min(this.endedAt - this.frameStartedAt, LONGEST_COUNTED_MS) * STEPS_A_MS)]++;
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
      slowMs: this.timeOfAllBut(Math.floor(measured / 1000)),
    };
  }

  /** The time within which every frame's work was done, but for this many of the slowest. */
  private timeOfAllBut(slowest: number): number {
    let step = this.counts.length - 1;
    for (let slower = this.counts[step]; step > 0 && slower <= slowest; slower += this.counts[step]) step--;
    return step / STEPS_A_MS;
  }
}
