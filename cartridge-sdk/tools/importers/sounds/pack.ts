// Writes the `packed` encoding of console/spec/sounds.ts.
import { Predictor, RESIDUALS, RESIDUALS_A_WORD, SCALE_SHIFT, SCALES } from '../../../../console/audio/predictor.ts';
import { packedWords, Slice } from '../../../../console/spec/index.ts';

/** The nearest residual to a miss of so many times the scale. The next one up is its negative. */
const NEAREST = Uint8Array.of(0, 0, 2, 2, 4, 4, 6);
const RECIPROCALS = Float64Array.from(SCALES, (scale) => 1 / scale);
/** Past this, a predictor is near to running away, and a scale that leads there counts as a poor one. */
const SAFE_STRAIN = 0x8ff * 2 ** 18;

/** One way to write a slice. */
class Trial {
  readonly predictor = new Predictor();
  readonly words = new Int32Array(Slice.Words);
  scale = 0;
  error = 0.5;

  run(before: Predictor, slice: Int16Array, scale: number): void {
    const { predictor } = this;
    const reciprocal = RECIPROCALS[scale];
    let error = 0;
    predictor.copy(before);
    for (let word = 0, at = 0; word < Slice.Words; word++) {
      let bits = (scale >> (2 * word)) << SCALE_SHIFT;
      for (let i = 0; i < RESIDUALS_A_WORD; i++, at++) {
        const guess = predictor.guess();
        const miss = slice[at] - guess;
        const steps = Math.min(NEAREST.length - 1, (Math.abs(miss) * reciprocal + 0.5) | 0);
        const residual = NEAREST[steps] | (miss >>> 31);
        const left = slice[at] - predictor.learn(guess, RESIDUALS[scale * 8 + residual]);
        error += left * left;
        bits |= residual << (3 * i);
      }
      this.words[word] = bits;
    }
    const strain = Math.max(0, predictor.strain - SAFE_STRAIN) / 2 ** 18;
    this.error = error + Slice.Samples * strain * strain;
    this.scale = scale;
  }
}

export function pack(channels: readonly Int16Array[]): Int32Array {
  const words = new Int32Array(packedWords(channels[0].length, channels.length));
  channels.forEach((samples, channel) => packChannel(samples, words.subarray(channel * Slice.Words), channels.length));
  return words;
}

function packChannel(samples: Int16Array, words: Int32Array, channels: number): void {
  const before = new Predictor();
  const slice = new Int16Array(Slice.Samples);
  let best = new Trial();
  let other = new Trial();
  before.reset();
  for (let start = 0, to = 0; start < samples.length; start += Slice.Samples, to += channels * Slice.Words) {
    for (let i = 0; i < Slice.Samples; i++) slice[i] = samples[Math.min(start + i, samples.length - 1)];
    // The best scale is near the last one, so this walks from there for as long as that helps.
    const first = best.scale;
    best.run(before, slice, first);
    for (let direction = 1; direction >= -1 && best.scale === first; direction -= 2) {
      for (let scale = first + direction; scale >= 0 && scale < SCALES.length; scale += direction) {
        other.run(before, slice, scale);
        if (other.error >= best.error) break;
        const worse = best;
        best = other;
        other = worse;
      }
    }
    words[to] = best.words[0];
    words[to + 1] = best.words[1];
    before.copy(best.predictor);
  }
}
