// Plays at random, isolated as a player's console would, and cuts a run that crashes down to what it takes.
import type { Cart } from '../../../console/machine/cart-file.ts';
import { CartSession } from '../../../console/machine/cart-session.ts';
import { CartCrash } from '../../../console/machine/errors.ts';
import { InputLatch } from '../../../console/machine/input-latch.ts';
import { IsolatedCart } from '../../../console/machine/process/isolated-cart.ts';
import type { Replay } from '../../../console/machine/replay/replay.ts';
import { MemorySaves } from '../../../console/machine/save-ledger.ts';
import {
  AXIS_COUNT,
  AXES,
  GAMEPAD_FIRST,
  KEYBOARD,
  KEYS,
  type Offer,
  PAD_BUTTONS,
  POINTER_BUTTONS,
  RandomStream,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  TICKS_PER_SECOND,
} from '../../../console/spec/index.ts';

/** A minute of play. */
export const MONKEY_TICKS: number = 60 * TICKS_PER_SECOND;
const MAX_SHRINKING_RUNS = 200;
const MAX_SHRINKING_MS = 60_000;

/** Something that is done for a while, after a wait from the start of the one before. Any of them can be left out. */
interface Gesture {
  readonly wait: number;
  readonly ticks: number;
  apply(latch: InputLatch, isOn: boolean): void;
}

export interface Finding {
  readonly crash: CartCrash;
  readonly replay: Replay;
}

/** Mostly the game's own buttons, on as many devices as it has seats; now and then anything at all. */
function inventGestures(seed: number, { controls }: Offer, players: number): Gesture[] {
  const random = new RandomStream(seed);
  const below = (count: number): number => Math.floor(random.next() * count);
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  const gestures: Gesture[] = [];
  for (let tick = 0; tick < MONKEY_TICKS;) {
    const [kind, pad] = [below(100), GAMEPAD_FIRST + below(players)];
    const device = below(players + 1) === 0 ? KEYBOARD : pad;
    const own = controls.length > 0 && kind < 80 ? pick(controls)[device === KEYBOARD ? 'keys' : 'pad'] : [];
    const button = pick(own.length > 0 ? own : Object.values(device === KEYBOARD ? KEYS : PAD_BUTTONS));
    const [axis, tilt, x, y] = [below(AXIS_COUNT), random.next() * 2 - 1, below(SCREEN_WIDTH), below(SCREEN_HEIGHT)];
    const pointerButton = pick(Object.values(POINTER_BUTTONS));
    const apply = (latch: InputLatch, isOn: boolean): void => {
      if (kind === 99) {
        latch.releaseAll(pad);
        latch.setPresent(pad, !isOn);
      } else if (kind >= 92) {
        if (isOn) latch.movePointer(x, y);
        latch.setButton(KEYBOARD, pointerButton, isOn);
      } else if (kind >= 84) {
        if (isOn) latch.setPresent(pad, true);
        latch.setAxis(pad, axis, isOn ? (axis < AXES.AXIS_TRIGGER_LEFT ? tilt : Math.abs(tilt)) : 0);
      } else {
        if (isOn && device !== KEYBOARD) latch.setPresent(device, true);
        latch.setButton(device, button, isOn);
      }
    };
    const wait = below(4) === 0 ? below(40) : below(8);
    gestures.push({ wait, ticks: 1 + below(below(3) === 0 ? 120 : 6), apply });
    tick += wait;
  }
  return gestures;
}

export class Monkey {
  private spare = new IsolatedCart();

  constructor(
    private readonly cart: Cart,
    private readonly locales: readonly string[],
  ) {}

  /** Answers the shortest way that it found to a crash, or null when this seed's run has none. */
  async run(seed: number): Promise<Finding | null> {
    let gestures: readonly Gesture[] = [];
    const first = await this.play(
      seed,
      MONKEY_TICKS,
      (offer) => (gestures = inventGestures(seed, offer, this.cart.manifest.players)),
    );
    return first && this.shrink(seed, first, gestures);
  }

  close(): Promise<void> {
    return this.spare.stop();
  }

  private async shrink(seed: number, first: Finding, all: readonly Gesture[]): Promise<Finding> {
    const deadline = performance.now() + MAX_SHRINKING_MS;
    let [best, gestures, runs] = [first, startedBy(all, first.replay.ticks), 0];
    const isSameCrash = ({ crash }: Finding): boolean =>
      (crash.places[0] ?? crash.message) === (first.crash.places[0] ?? first.crash.message);
    const stillCrashes = async (tried: readonly Gesture[]): Promise<boolean> => {
      if (runs++ >= MAX_SHRINKING_RUNS || performance.now() > deadline) return false;
      const found = await this.play(seed, best.replay.ticks, () => tried);
      if (!found || !isSameCrash(found)) return false;
      [best, gestures] = [found, startedBy(tried, found.replay.ticks)];
      return true;
    };

    for (let size = gestures.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      for (let at = 0; at < gestures.length;) {
        // With their time, which makes the run shorter; or failing that without, in case the game needs it to pass.
        const without = gestures.toSpliced(at, size);
        const gap = gestures.slice(at, at + size).reduce((sum, { wait }) => sum + wait, 0);
        const waiting = without.map((gesture, i) => (i === at ? { ...gesture, wait: gesture.wait + gap } : gesture));
        if (!(await stillCrashes(without)) && !(at < without.length && (await stillCrashes(waiting)))) at += size;
      }
    }
    for (let at = 0; at < gestures.length; at++) {
      const hurried = (wait: number): Gesture[] => gestures.with(at, { ...gestures[at], wait });
      if (gestures[at].wait <= 2 || (await stillCrashes(hurried(2)))) continue;
      while (gestures[at]?.wait > 4 && (await stillCrashes(hurried(gestures[at].wait >> 1))));
    }
    return best;
  }

  private async play(
    seed: number,
    ticks: number,
    gesturesFor: (offer: Offer) => readonly Gesture[],
  ): Promise<Finding | null> {
    const runner = this.spare;
    this.spare = new IsolatedCart();
    const latch = new InputLatch();
    const changes = new Map<number, [Gesture, boolean][]>();
    let now = 0;
    const take = (): Int32Array => {
      for (const [gesture, isOn] of changes.get(now++) ?? []) gesture.apply(latch, isOn);
      return latch.take();
    };
    const input = { take, preferences: { locale: this.locales[seed % this.locales.length], bindings: {} } };
    const session = new CartSession(runner, this.cart, {
      seed,
      input,
      saves: new MemorySaves(),
      onLog() {},
      onOverBudget() {},
    });
    try {
      await session.start().settled();
      let start = 0;
      for (const gesture of gesturesFor(session.offer)) {
        start += gesture.wait;
        changes.set(start, [...(changes.get(start) ?? []), [gesture, true]]);
        changes.set(start + gesture.ticks, [...(changes.get(start + gesture.ticks) ?? []), [gesture, false]]);
      }
      await session.runTo(ticks);
      return null;
    } catch (crash) {
      if (!(crash instanceof CartCrash)) throw crash;
      return { crash, replay: session.recording.toReplay(crash.message) };
    } finally {
      await runner.stop();
    }
  }
}

function startedBy(gestures: readonly Gesture[], tick: number): readonly Gesture[] {
  let start = 0;
  return gestures.filter(({ wait }) => (start += wait) < tick);
}
