import { Color, type MapPath, type ParticleOptions, type SoundPath, type TextKey } from 'rgame-console/sdk';
import { GOLD, GREEN, ICE } from './style.ts';

export interface Stage {
  readonly name: TextKey;
  readonly map: MapPath;
  readonly music: SoundPath;
  /** What drifts through the air. */
  readonly weather: Partial<ParticleOptions>;
}

export const LETTERS_PER_STAGE = 3;

export const STAGES: readonly Stage[] = [
  {
    name: 'stage.wood',
    map: 'levels/wood.tmx',
    music: 'music/wood.mml',
    weather: { colors: [GREEN], angle: [1.8, 2.6], speed: [15, 35] },
  },
  { name: 'stage.mine', map: 'levels/mine.tmx', music: 'music/mine.mml', weather: { colors: [ICE], speed: [3, 10] } },
  {
    name: 'stage.cliff',
    map: 'levels/cliff.tmx',
    music: 'music/cliff.mml',
    weather: { colors: [GOLD], angle: [2.6, 3.2], speed: [25, 55] },
  },
  {
    name: 'stage.peak',
    map: 'levels/peak.tmx',
    music: 'music/peak.mml',
    weather: { colors: [Color.WHITE], angle: [1.7, 2.2], speed: [35, 75], size: [3, 1] },
  },
];
