import { VOICES } from '../../../console/spec/index.ts';
import { consolePort } from '../../util/console-port.ts';
import { notNegative } from '../../util/options.ts';
import { AudioBus } from './audio-bus.ts';
import { Playback } from './playback.ts';
import type { Sound } from './sound.ts';
import { VoiceSlot } from './voice-slot.ts';

const freshSlots = (): VoiceSlot[] => Array.from({ length: VOICES }, (_, index) => new VoiceSlot(index));

/** With every voice in use, the sound of the lowest rank makes way: one that is fading out, then a one-off, then a loop. */
function rankOf({ isFree, playback }: VoiceSlot): number {
  if (isFree || playback === null) return 0;
  return playback.targetLevel === 0 ? 1 : playback.isMusic ? 4 : playback.loops ? 3 : 2;
}

class Director {
  private slots = freshSlots();
  private readonly volumes = Float64Array.of(1, 1);
  private track: Playback | null = null;
  private plays = 0;

  constructor() {
    AudioBus.onPlaySound.connect((playback) => this.assign(playback));
    AudioBus.onPlayMusic.connect((track, fade, volume) => this.changeMusic(track, fade, volume));
    AudioBus.onStopMusic.connect((fade) => this.music?.stop(fade));
  }

  /** The game's own level for effects, from 0 to 1. The player's, from the system menu, comes on top. */
  get effectsVolume(): number {
    return this.volumes[0];
  }
  set effectsVolume(value: number) {
    this.volumes[0] = Math.min(1, notNegative('effectsVolume', value));
  }

  get musicVolume(): number {
    return this.volumes[1];
  }
  set musicVolume(value: number) {
    this.volumes[1] = Math.min(1, notNegative('musicVolume', value));
  }

  /** The track that is playing and not fading out, or null. */
  get music(): Playback | null {
    return this.track?.isPlaying && this.track.targetLevel > 0 ? this.track : null;
  }

  /** How many of the console's voices are in use. */
  get voicesInUse(): number {
    let count = 0;
    for (let i = 0; i < VOICES; i++) if (!this.slots[i].isFree) count++;
    return count;
  }

  /** Stops every effect, loops too. The music plays on. */
  stopSounds(fade: number = 0): void {
    for (const { playback } of this.slots) if (playback && !playback.isMusic) playback.stop(fade);
  }

  /** Hands this tick's changes to the console. The game does this after each tick. */
  flush(): void {
    const port = consolePort();
    for (let i = 0; i < VOICES; i++) this.slots[i].tick(port, this.volumes);
  }

  /** Forgets everything, for a test that starts again. */
  reset(): void {
    this.slots = freshSlots();
    this.volumes.fill(1);
    this.track = null;
  }

  private changeMusic(track: Sound, fade: number, volume: number): void {
    if (this.track?.sound !== track || !this.track.isPlaying) {
      this.music?.stop(fade);
      this.track = new Playback(track, true, true);
      this.track.level = fade > 0 ? 0 : 1;
      this.assign(this.track);
    }
    this.track.volume = volume;
    if (this.track.level < 1 || this.track.targetLevel < 1) this.track.fadeTo(1, fade);
  }

  private assign(playback: Playback): void {
    let [chosen] = this.slots;
    for (let i = 1; i < VOICES && !chosen.isFree; i++) {
      const slot = this.slots[i];
      if ((rankOf(slot) - rankOf(chosen) || slot.order - chosen.order) < 0) chosen = slot;
    }
    chosen.take(playback, this.plays++);
  }
}

/** Turns what the AudioBus is told into the console's voices. Every game has it, with nothing to set up. */
export const AudioDirector: Director = new Director();
