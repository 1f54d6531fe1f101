import { Input, type Preferences } from '../../spec/index.ts';
import type { CartSession, TickInput } from '../cart-session.ts';
import { RunFailure } from '../errors.ts';
import { CHANGE_WORDS, type Replay } from './replay.ts';

/** A replay's input, tick by tick. After tick `end` it hands over to `next`, or with none lets go of everything. */
export class ReplayInput implements TickInput {
  preferences: Preferences;
  end: number;
  private tick = 0;
  private readonly snapshot = new Int32Array(Input.Words);
  private nextChange = 0;
  private lastChangeTick = 0;
  private nextPreferences = 0;

  constructor(
    private readonly replay: Replay,
    private readonly next: TickInput | null = null,
  ) {
    this.preferences = replay.preferences;
    this.end = replay.ticks;
  }

  take(): Int32Array {
    const { changes, preferenceChanges } = this.replay;
    if (++this.tick > this.end) {
      const snapshot = this.next?.take() ?? this.snapshot.fill(0);
      this.preferences = this.next?.preferences ?? this.preferences;
      return snapshot;
    }
    for (; this.lastChangeTick + changes[this.nextChange] <= this.tick; this.nextChange += CHANGE_WORDS) {
      this.lastChangeTick += changes[this.nextChange];
      this.snapshot[changes[this.nextChange + 1]] = changes[this.nextChange + 2];
    }
    while (preferenceChanges[this.nextPreferences]?.[0] <= this.tick)
      this.preferences = preferenceChanges[this.nextPreferences++][1];
    return this.snapshot;
  }
}

/** Ends the session with a RunFailure at the first tick whose output is not the recorded one. */
export function checkAgainst(session: CartSession, { checks, lastHash, build }: Replay): void {
  session.taps.push((_, tick) => {
    const { hash } = session.recording;
    if (tick >= checks.length || (tick === checks.length - 1 ? hash === lastHash : (hash & 255) === checks[tick]))
      return;
    const cause = build === session.cart.build ? '' : '. The cart has changed since it was recorded';
    throw new RunFailure(`the replay diverged at tick ${tick}${cause}`);
  });
}
