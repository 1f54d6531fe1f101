// Voice commands in, samples out. The same commands give the same samples on every machine.
//
//   command(list)  ─▶  32 voices  ─▶  effects and music levels  ─▶  addTo(out)
//
// It does not limit: whoever adds the mixers up does that.
import { VoiceCommand, VoiceOp, VOICES } from '../spec/index.ts';
import type { StoredSound } from './sound.ts';
import { Voice } from './voice.ts';
import { commandFloats, readCommand } from './voice-commands.ts';

/** No change of level is quicker than this, 5 ms, or it would click. */
const MIN_RAMP = 240;
const NORMAL_SPEED = Float64Array.of(1);

export class Mixer {
  /** Each voice, then for each the one that it replaced, which is fading out. They are made when first used. */
  private readonly voices: (Voice | null)[] = Array.from({ length: VOICES * 2 }, () => null);
  /** For effects and for music: as the player set them, and as they are now. */
  private readonly volumes = Float64Array.of(1, 1);
  private readonly levels = Float64Array.of(1, 1);
  private isPaused = false;

  constructor(private readonly sounds: readonly StoredSound[]) {}

  get isSilent(): boolean {
    for (let i = 0; i < this.voices.length; i++) if (this.voices[i]?.isHeard) return false;
    return true;
  }

  setVolumes(effects: number, music: number): void {
    this.volumes[0] = effects;
    this.volumes[1] = music;
    this.relevel();
  }

  /** Fades everything out and holds it where it is, or carries on from there. */
  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.relevel();
  }

  /** For when ticks have been run without being mixed: what they started once would all be heard now. */
  dropOneOffs(): void {
    for (const voice of this.voices) if (voice && !voice.hasSounded && !voice.loops) voice.isPlaying = false;
  }

  /** Follows commands that `checkVoiceCommands` has passed. */
  command(list: Int32Array, start: number, end: number): void {
    for (let at = start; at < end; at += VoiceCommand.Words) {
      const op = list[at] & VoiceCommand.OpMask;
      const index = (list[at] >> VoiceCommand.VoiceShift) & VoiceCommand.VoiceMask;
      const voice =
        op === VoiceOp.Play ? this.restart(index, list[at], list[at + VoiceCommand.Sound]) : this.voices[index];
      if (!voice?.isPlaying || voice.isStopping) continue;
      voice.isStopping = op === VoiceOp.Stop;
      if (!voice.isStopping) {
        readCommand(list, at);
        voice.volume = commandFloats[VoiceCommand.Volume];
        voice.pitch = commandFloats[VoiceCommand.Pitch];
        voice.pan = commandFloats[VoiceCommand.Pan];
      }
      voice.aim(this.levels, op === VoiceOp.Play ? 0 : Math.max(MIN_RAMP, list[at + VoiceCommand.Ramp]));
    }
  }

  /** Adds the next frames to `out`, as pairs of left and right. */
  addTo(out: Float32Array, frames: number, speed: Float64Array = NORMAL_SPEED): void {
    for (let i = 0; i < this.voices.length; i++) {
      const voice = this.voices[i];
      if (voice?.isHeard) voice.addTo(out, frames, speed);
    }
  }

  private restart(index: number, flags: number, sound: number): Voice {
    const { voices } = this;
    const old = voices[index];
    if (old?.isPlaying && old.hasSounded) {
      old.isStopping = true;
      old.aim(this.levels, MIN_RAMP);
      voices[index] = voices[index + VOICES];
      voices[index + VOICES] = old;
    }
    const voice = (voices[index] ??= new Voice());
    voice.isHeld = this.isPaused;
    voice.isMusic = (flags & VoiceCommand.Music) !== 0;
    voice.start(this.sounds[sound], (flags & VoiceCommand.Loop) !== 0);
    return voice;
  }

  private relevel(): void {
    for (let bus = 0; bus < this.levels.length; bus++) this.levels[bus] = this.isPaused ? 0 : this.volumes[bus];
    for (const voice of this.voices) {
      if (!voice?.isPlaying) continue;
      voice.isHeld = this.isPaused;
      voice.aim(this.levels, MIN_RAMP);
    }
  }
}
