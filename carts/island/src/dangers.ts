import { Color, type TextKey } from 'rgame-console/sdk';

export interface Danger {
  /** What the players are told when it begins. */
  readonly omen: TextKey;
  readonly light: Color;
  /** How far a crab sees, how many seconds it threatens before it charges, and how fast it does. */
  readonly sight: number;
  readonly warning: number;
  readonly speed: number;
  /** Seconds between strikes of lightning; 0 in fair weather. */
  readonly lightning: number;
}

/** By the number of shards found. The map says how many it takes to bring each crab out. */
export const DANGERS: readonly Danger[] = [
  { omen: 'omens.goal', light: Color.WHITE, sight: 44, warning: 0.8, speed: 85, lightning: 0 },
  { omen: 'omens.crabs', light: Color.fromHex('#fff0d8'), sight: 56, warning: 0.7, speed: 100, lightning: 0 },
  { omen: 'omens.sunset', light: Color.fromHex('#ffc8b0'), sight: 66, warning: 0.6, speed: 115, lightning: 0 },
  { omen: 'omens.storm', light: Color.fromHex('#c8b0d0'), sight: 74, warning: 0.55, speed: 130, lightning: 5 },
  { omen: 'omens.night', light: Color.fromHex('#a0a0d8'), sight: 82, warning: 0.5, speed: 140, lightning: 3.2 },
  { omen: 'omens.hurry', light: Color.fromHex('#8c90d0'), sight: 90, warning: 0.45, speed: 150, lightning: 1.8 },
];

/** Once the lamp is lit. */
export const PEACE: Danger = {
  omen: 'omens.lit',
  light: Color.fromHex('#c0c4f0'),
  sight: 0,
  warning: 0,
  speed: 0,
  lightning: 0,
};
