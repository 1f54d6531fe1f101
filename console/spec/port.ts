// All that a cart sees of the console: one global object, made inside the cart's own realm.
import type { Preferences } from './preferences.ts';

export const PORT_GLOBAL = 'rgame';

export interface Port extends Preferences {
  /** The cart's `assets.json`. The console does not read it. */
  readonly assets: string;
  /** This tick's input; see input-snapshot.ts. */
  readonly input: Int32Array;
  /** The output's header, zeroed before each tick; see tick-output.ts. */
  readonly header: Int32Array;
  /** The output's sections, each with a buffer of its own. */
  readonly sections: readonly Int32Array[];
  /** The saves by name, as they were at start-up plus the changes made since. */
  readonly saves: ReadonlyMap<string, string>;
  /** Changes a save; empty text deletes it. Each changed save is reported once, at the end of the tick. */
  writeSave(name: string, text: string): void;
  /** The cart's copy of each tile layer's cells; see tile-layers.ts. */
  readonly layers: readonly ArrayBuffer[];
  /** Says that the cell at this byte of a layer has changed, which sends it to the screen at the end of the tick. */
  touchLayer(layer: number, byte: number): void;
  /** Tells the system menu what the player can choose, as the JSON of an Offer; see preferences.ts. */
  offer(json: string): void;
  /** The cart sets this at start-up, and the console calls it once a tick. */
  onTick: (() => void) | null;
}
