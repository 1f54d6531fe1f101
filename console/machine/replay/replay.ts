import type { Preferences } from '../../spec/index.ts';

/** What a run starts from, besides the cart itself. */
export interface Beginning {
  /** The cart's id, and which build of it. */
  readonly cart: string;
  readonly build: string;
  readonly seed: number;
  readonly preferences: Preferences;
  readonly saves: readonly (readonly [name: string, text: string])[];
}

/** A change to the input is three numbers: the ticks since the last change, a word of the snapshot, and its value. */
export const CHANGE_WORDS = 3;

/** Everything that a run depended on. Ticks count from 1, and start-up is tick 0. */
export interface Replay extends Beginning {
  readonly ticks: number;
  readonly changes: Int32Array;
  readonly preferenceChanges: readonly (readonly [tick: number, preferences: Preferences])[];
  /** For each tick from 0 that finished, one byte of a hash of everything that the cart had drawn, played and saved. */
  readonly checks: Uint8Array;
  /** The whole of the last of those hashes. */
  readonly lastHash: number;
  /** What its last tick crashed with. */
  readonly crash?: string | undefined;
}
