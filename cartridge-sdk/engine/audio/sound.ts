import type { SoundEntry } from '../../util/asset-index.ts';

/** A recording, an effect or a tune. Get one from `assets.sound`. */
export class Sound {
  /** @internal Its place among the cart's sounds. */
  readonly index: number;
  /** How long it plays at its own pitch. */
  readonly seconds: number;

  constructor(
    /** Its path below `assets/`. */
    readonly name: string,
    [index, seconds]: SoundEntry,
  ) {
    this.index = index;
    this.seconds = seconds;
  }
}
