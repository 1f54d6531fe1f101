import type { SoundPath } from '../../util/asset-names.ts';
import { notNegative } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import { assets } from '../assets.ts';
import { Playback } from './playback.ts';
import { Sound } from './sound.ts';

/** A Sound, or its path below `assets/`. */
export type SoundLike = Sound | SoundPath;

function soundOf(sound: SoundLike): Sound {
  return sound instanceof Sound ? sound : assets.sound(sound);
}

class Bus {
  readonly onPlaySound: Signal<[playback: Playback]> = new Signal();
  readonly onPlayMusic: Signal<[track: Sound, fade: number, volume: number]> = new Signal();
  readonly onStopMusic: Signal<[fade: number]> = new Signal();

  /** Plays a sound once. Volume runs from 0 to 1 and pan from -1 to 1; a pitch of 2 is an octave up. */
  playSound(sound: SoundLike, volume: number = 1, pitch: number = 1, pan: number = 0): Playback {
    return this.announce(new Playback(soundOf(sound), false, false), volume, pitch, pan);
  }

  /** Plays a sound over and over, until its Playback is stopped. */
  loopSound(sound: SoundLike, volume: number = 1, pitch: number = 1, pan: number = 0): Playback {
    return this.announce(new Playback(soundOf(sound), true, false), volume, pitch, pan);
  }

  /** Loops a track in place of the last one, fading across for `fade` seconds. The track that is playing plays on. */
  playMusic(track: SoundLike, fade: number = 0, volume: number = 1): void {
    this.onPlayMusic.emit(soundOf(track), notNegative('a fade', fade), volume);
  }

  stopMusic(fade: number = 0): void {
    this.onStopMusic.emit(notNegative('a fade', fade));
  }

  private announce(playback: Playback, volume: number, pitch: number, pan: number): Playback {
    playback.volume = volume;
    playback.pitch = pitch;
    playback.pan = pan;
    this.onPlaySound.emit(playback);
    return playback;
  }
}

/** Where a game says what should be heard, from any node. The AudioDirector listens, and so can a test. */
export const AudioBus: Bus = new Bus();
