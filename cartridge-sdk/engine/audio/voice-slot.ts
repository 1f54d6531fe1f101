import {
  FRAMES_PER_TICK,
  type Port,
  Section,
  TICK_SECONDS,
  VoiceCommand,
  VoiceOp,
} from '../../../console/spec/index.ts';
import { TIME_SLACK } from '../../util/time.ts';
import type { Playback } from './playback.ts';

/** The command being put together. It keeps volume, pitch and pan from one to the next. */
class Command {
  readonly words = new Int32Array(VoiceCommand.Words);
  readonly floats = new Float32Array(this.words.buffer);
}

/** The cart's side of one of the console's voices: what is on it, and what the console has been told. */
export class VoiceSlot {
  playback: Playback | null = null;
  /** Goes up with each sound, so that the oldest can be found. */
  order = 0;
  private isNew = false;
  /** Whether the console is playing something on this voice. */
  private isSounding = false;
  private secondsPlayed = 0.5;
  private readonly command = new Command();

  constructor(private readonly index: number) {}

  get isFree(): boolean {
    return !this.playback?.isPlaying;
  }

  take(playback: Playback, order: number): void {
    if (this.playback) this.playback.isPlaying = false;
    this.playback = playback;
    this.order = order;
    this.isNew = true;
    this.secondsPlayed = 0;
  }

  /** Moves the sound on by a tick, and tells the console what has changed. `volumes` is for effects and for music. */
  tick(port: Port, volumes: Float64Array): void {
    const { playback } = this;
    if (playback === null) return;
    if (playback.targetLevel === 0 && playback.level === 0) playback.isPlaying = false;
    if (!playback.isPlaying) {
      if (this.isSounding) this.send(port, VoiceOp.Stop, 0);
      this.isSounding = false;
      this.playback = null;
      return;
    }
    if (this.isNew) {
      this.describe(playback, volumes);
      this.send(
        port,
        VoiceOp.Play | (playback.loops ? VoiceCommand.Loop : 0) | (playback.isMusic ? VoiceCommand.Music : 0),
        0,
      );
      this.isNew = false;
      this.isSounding = true;
    }
    const gap = playback.targetLevel - playback.level;
    const step = playback.fadeSpeed * TICK_SECONDS;
    playback.level = Math.abs(gap) <= step + TIME_SLACK ? playback.targetLevel : playback.level + Math.sign(gap) * step;
    if (this.describe(playback, volumes)) this.send(port, VoiceOp.Set, FRAMES_PER_TICK);

    this.secondsPlayed += TICK_SECONDS * playback.pitch;
    if (playback.loops || this.secondsPlayed < playback.sound.seconds) return;
    // It runs out by itself within this tick.
    playback.isPlaying = this.isSounding = false;
    this.playback = null;
  }

  /** Answers whether anything differs from the last time. */
  private describe(playback: Playback, volumes: Float64Array): boolean {
    const { words, floats } = this.command;
    const volume = Math.fround(playback.volume * playback.level * volumes[Number(playback.isMusic)]);
    const isSame =
      floats[VoiceCommand.Volume] === volume &&
      floats[VoiceCommand.Pitch] === Math.fround(playback.pitch) &&
      floats[VoiceCommand.Pan] === Math.fround(playback.pan);
    words[VoiceCommand.Sound] = playback.sound.index;
    floats[VoiceCommand.Volume] = volume;
    floats[VoiceCommand.Pitch] = playback.pitch;
    floats[VoiceCommand.Pan] = playback.pan;
    return !isSame;
  }

  private send({ header, sections }: Port, op: number, ramp: number): void {
    const { words } = this.command;
    words[0] = op | (this.index << VoiceCommand.VoiceShift);
    words[VoiceCommand.Ramp] = ramp;
    sections[Section.Voices].set(words, header[Section.Voices]);
    header[Section.Voices] += VoiceCommand.Words;
  }
}
