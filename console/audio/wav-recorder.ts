import { FRAMES_PER_TICK, SAMPLE_RATE, SOUND_CHANNELS } from '../spec/index.ts';
import { Limiter } from './limiter.ts';
import { Mixer } from './mixer.ts';
import type { StoredSound } from './sound.ts';

const FRAME_BYTES = SOUND_CHANNELS * 2;
const HEADER_BYTES = 44;
/** A WAV file counts its bytes in 32 bits, which is a little over six hours. */
export const MAX_WAV_TICKS: number = Math.floor((2 ** 32 - 1 - HEADER_BYTES) / (FRAMES_PER_TICK * FRAME_BYTES));

/** A cart's sound by the game's clock alone, as 16-bit samples: the same on every run, whatever the player's volumes. */
export class WavRecorder {
  readonly mixer: Mixer;
  private readonly limiter = new Limiter();
  private readonly mixed = new Float32Array(FRAMES_PER_TICK * SOUND_CHANNELS);
  private readonly samples = new Int16Array(this.mixed.length);

  constructor(sounds: readonly StoredSound[]) {
    this.mixer = new Mixer(sounds);
  }

  /** The next tick's samples, which the next call overwrites. */
  tick(): Int16Array {
    const { mixed, samples } = this;
    this.mixer.addTo(mixed.fill(0), FRAMES_PER_TICK);
    this.limiter.apply(mixed, FRAMES_PER_TICK);
    for (let i = 0; i < mixed.length; i++) samples[i] = Math.min(32_767, Math.round(mixed[i] * 32_768));
    return samples;
  }
}

export function wavHeader(ticks: number): Uint8Array {
  const dataBytes = ticks * FRAMES_PER_TICK * FRAME_BYTES;
  const header = new Uint8Array(HEADER_BYTES);
  const view = new DataView(header.buffer);
  new TextEncoder().encodeInto('RIFF....WAVEfmt ....................data', header);
  view.setUint32(4, HEADER_BYTES - 8 + dataBytes, true);
  view.setUint32(16, 16, true);
  view.setUint16(20, 1, true);
  view.setUint16(22, SOUND_CHANNELS, true);
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * FRAME_BYTES, true);
  view.setUint16(32, FRAME_BYTES, true);
  view.setUint16(34, 16, true);
  view.setUint32(40, dataBytes, true);
  return header;
}
