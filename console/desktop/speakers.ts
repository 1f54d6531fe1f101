import type { Sdl as SdlTypes } from '@kmamal/sdl';
import { type SoundCard, SoundStream, TOP_UP_MS } from '../audio/sound-stream.ts';
import { SAMPLE_RATE, SOUND_CHANNELS } from '../spec/index.ts';
import type { SdlAudio } from './sdl.ts';

type Devices = Pick<SdlAudio, 'openDevice' | 'on' | 'off'>;

/** The frames that SDL takes at a time, about 11 ms. Its default would put sound 85 ms behind. */
export const DEVICE_FRAMES = 512;
const FRAME_BYTES = SOUND_CHANNELS * Float32Array.BYTES_PER_ELEMENT;
const RETRY_MS = 2000;

/** The system's default sound device. Without one, sound goes on unheard, and is heard again when one turns up. */
export class Speakers implements SoundCard {
  readonly stream: SoundStream = new SoundStream(this);
  private audio: Devices | null = null;
  private device: SdlTypes.Audio.AudioPlaybackInstance | null = null;
  private bytes: Buffer = Buffer.alloc(0);
  private readonly topUp = setInterval(() => this.stream.topUp(), TOP_UP_MS);
  private mayRetry = true;
  private triedAt = -Infinity;

  /** Opening a device that is not there can take a while, so it is tried only when something has changed. */
  private readonly noteNewDevice = (): void => {
    this.mayRetry = true;
    this.triedAt = -Infinity;
  };

  connect(audio: Devices): this {
    this.audio = audio;
    audio.on('deviceAdd', this.noteNewDevice);
    return this;
  }

  get queuedFrames(): number | null {
    if (this.device?.closed) this.lose();
    if (this.audio && !this.device && this.mayRetry && performance.now() - this.triedAt > RETRY_MS)
      this.open(this.audio);
    return this.device && this.device.queued / FRAME_BYTES;
  }

  write(samples: Float32Array, frames: number): void {
    if (this.bytes.buffer !== samples.buffer) this.bytes = Buffer.from(samples.buffer, samples.byteOffset);
    try {
      this.device?.enqueue(this.bytes, frames * FRAME_BYTES);
    } catch {
      // It has been unplugged.
      this.lose();
    }
  }

  close(): void {
    clearInterval(this.topUp);
    this.audio?.off('deviceAdd', this.noteNewDevice);
    this.lose();
    this.mayRetry = false;
  }

  private open(audio: Devices): void {
    this.mayRetry = false;
    this.triedAt = performance.now();
    try {
      const options = { channels: 2, frequency: SAMPLE_RATE, format: 'f32', buffered: DEVICE_FRAMES } as const;
      this.device = audio.openDevice({ type: 'playback' }, options);
      this.device.play();
    } catch {
      this.device = null;
    }
  }

  private lose(): void {
    if (this.device?.closed === false) this.device.close();
    this.device = null;
    this.mayRetry = true;
  }
}
