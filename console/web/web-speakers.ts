import { type SoundCard, SoundStream, TOP_UP_MS } from '../audio/sound-stream.ts';
import { SAMPLE_RATE, SOUND_CHANNELS } from '../spec/index.ts';

const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

/** Queues sound as buffers that follow one another to the sample. A browser lets it start only after a gesture. */
export class WebSpeakers implements SoundCard {
  readonly stream: SoundStream = new SoundStream(this);
  private context: AudioContext | null = null;
  /** Where the queue ends, in frames of the context's clock. */
  private end = 0;

  constructor() {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), { capture: true });
    document.addEventListener('visibilitychange', () =>
      document.hidden ? this.context?.suspend() : this.context?.resume(),
    );
    setInterval(() => this.stream.topUp(), TOP_UP_MS);
  }

  get queuedFrames(): number | null {
    return this.context?.state === 'running'
      ? Math.max(0, this.end - Math.ceil(this.context.currentTime * SAMPLE_RATE))
      : null;
  }

  /** A pad's press is no event, though some browsers count it as a gesture. */
  wake(): void {
    this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'interactive' });
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
  }

  write(samples: Float32Array, frames: number): void {
    const { context } = this;
    if (context?.state !== 'running') return;
    const buffer = context.createBuffer(SOUND_CHANNELS, frames, SAMPLE_RATE);
    for (let channel = 0; channel < SOUND_CHANNELS; channel++) {
      const side = buffer.getChannelData(channel);
      for (let i = 0; i < frames; i++) side[i] = samples[i * SOUND_CHANNELS + channel];
    }
    const start = Math.max(this.end, Math.ceil(context.currentTime * SAMPLE_RATE));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(start / SAMPLE_RATE);
    this.end = start + frames;
  }
}
