/** How long a jump takes to die away: about 4 ms. */
export const SEAM_FRAMES = 192;

/** Hides a jump in a waveform, by starting what follows where the last frame left off and easing it back. */
export class Seam {
  private left = 0.5;
  private right = 0.5;
  private remaining = 0;

  get isClosed(): boolean {
    return this.remaining === 0;
  }

  close(): void {
    this.remaining = 0;
  }

  /** The jump is from the frame before `at` to the frame at it. */
  open(frames: Float32Array, at: number): void {
    this.left = frames[at * 2 - 2] - frames[at * 2];
    this.right = frames[at * 2 - 1] - frames[at * 2 + 1];
    this.remaining = SEAM_FRAMES;
  }

  smooth(frames: Float32Array, start: number, count: number): void {
    for (let i = start * 2; i < (start + count) * 2 && this.remaining > 0; i += 2) {
      const share = this.remaining-- / SEAM_FRAMES;
      const eased = share * share * (3 - 2 * share);
      frames[i] += this.left * eased;
      frames[i + 1] += this.right * eased;
    }
  }
}
