export const MAX_SEED = 0xffff_ffff;

/** The sequence behind a cart's `Math.random`: sfc32, a small counter-based generator. */
export class RandomStream {
  private readonly state = new Int32Array(4);

  constructor(seed: number) {
    this.reseed(seed);
  }

  /** Starts the sequence of this seed again. */
  reseed(seed: number): void {
    this.state[0] = 0;
    this.state[1] = seed;
    this.state[2] = seed / (MAX_SEED + 1);
    this.state[3] = 1;
    // Neighbouring seeds give neighbouring outputs until the state has mixed.
    for (let i = 0; i < 16; i++) this.nextBits();
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    return (this.nextBits() >>> 0) / 4_294_967_296;
  }

  private nextBits(): number {
    const { state } = this;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }
}
