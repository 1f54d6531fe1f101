/** How much of the gain that was taken away is still missing a frame later. It comes back in about a quarter second. */
const RECOVERY = 0.9997;

/** Turns a mix down while it would pass full scale, and leaves it untouched otherwise. */
export class Limiter {
  private readonly peak = Float64Array.of(1);

  apply(samples: Float32Array, frames: number): void {
    let peak = this.peak[0];
    for (let i = 0; i < frames * 2; i += 2) {
      peak = Math.max(1, peak * RECOVERY, Math.abs(samples[i]), Math.abs(samples[i + 1]));
      if (peak === 1) continue;
      samples[i] /= peak;
      samples[i + 1] /= peak;
    }
    this.peak[0] = peak;
  }
}
