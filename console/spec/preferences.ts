// What a player sets in the system menu. A cart lists what it offers, and is told what was chosen.

/** The buttons that a player has put in place of a control's own. */
export interface Rebinding {
  readonly key?: number | undefined;
  readonly pad?: number | undefined;
}

/** By the id of the control. */
export type Rebindings = Readonly<Record<string, Rebinding>>;

/** They are part of a run's input: a cart gets them at start-up, and again before any tick in which they differ. */
export interface Preferences {
  /** The player's language, such as `de-AT`. */
  readonly locale: string;
  readonly bindings: Rebindings;
}

/** One action, or one direction of an axis. */
export interface Control {
  readonly id: string;
  readonly action: string;
  /** -1 or 1 for a direction of an axis, and otherwise 0. */
  readonly direction: number;
  /** The seat, when it has an input map of its own; 0 for the map that the rest share. */
  readonly seat: number;
  /** In the player's language, when the cart has a word for it. */
  readonly name?: string | undefined;
  /** The cart's own choice. */
  readonly keys: readonly number[];
  readonly pad: readonly number[];
}

export interface Offer {
  readonly locales: readonly string[];
  readonly controls: readonly Control[];
}

export const MAX_CONTROLS = 256;
export const MAX_CONTROL_ID_LENGTH = 80;
/** An Offer as JSON, in UTF-16 code units. */
export const MAX_OFFER_UNITS = 65_536;
