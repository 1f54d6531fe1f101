import { notNegative } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import { TIME_SLACK } from '../../util/time.ts';
import { Component } from '../scene/component.ts';

/** Anything that comes to an end: a tween, a dialogue, an Animator, another Script. */
export interface Waitable {
  readonly isFinished: boolean;
}

/** A generator that yields what it waits for. A bare `yield` waits one tick. */
export type Steps<Result = void> = Generator<Waitable | void, Result, void>;

class Delay implements Waitable {
  readonly isFinished = false;

  constructor(readonly seconds: number) {}
}

/** `yield wait(0.5)`. */
export function wait(seconds: number): Waitable {
  return new Delay(notNegative('seconds', seconds));
}

/** `yield until(() => door.isOpen)`. */
export function until(condition: () => boolean): Waitable {
  return {
    get isFinished(): boolean {
      return condition();
    },
  };
}

/** `const [other] = yield* waitFor(collider.onHit)`: waits for a signal, and answers what it carried. */
export function* waitFor<Args extends [unknown?, unknown?, unknown?]>(signal: Signal<Args>): Steps<Args> {
  const heard: Args[] = [];
  const disconnect = signal.once((...args) => void heard.push(args));
  try {
    yield until(() => heard.length > 0);
    return heard[0];
  } finally {
    disconnect();
  }
}

/** Runs a generator across ticks, for a cutscene or an enemy's routine. It starts afresh when its node enters the tree. */
export class Script extends Component implements Waitable {
  /** When the generator returns; not when it is stopped. */
  readonly onFinished: Signal = new Signal();
  isFinished = false;
  private steps: Steps | null = null;
  private awaited: Waitable | null = null;
  /** Seconds still to wait. What a wait overshoots carries over to the next, so that a loop of them does not drift. */
  private remaining = 0;
  private isStepping = false;

  constructor(private readonly routine: () => Steps) {
    super();
  }

  restart(): void {
    this.stop();
    this.isFinished = false;
  }

  /** Ends it where it is. Its `finally` blocks run. */
  stop(): void {
    const { steps } = this;
    this.steps = this.awaited = null;
    this.remaining = 0;
    this.isFinished = true;
    // A generator cannot be closed from inside itself; `step` does it afterward.
    if (!this.isStepping) steps?.return();
  }

  override onAttach(): void {
    this.restart();
  }

  override onDetach(): void {
    this.stop();
  }

  override onUpdate(dt: number): void {
    if (this.isFinished) return;
    if (this.remaining > 0 && (this.remaining -= dt) > TIME_SLACK) return;
    if (this.awaited === null || this.awaited.isFinished) this.step();
  }

  private step(): void {
    const steps = (this.steps ??= this.routine());
    this.isStepping = true;
    const { done, value } = steps.next();
    this.isStepping = false;
    if (steps !== this.steps) {
      steps.return();
    } else if (done) {
      this.stop();
      this.onFinished.emit();
    } else if (value instanceof Delay) {
      this.remaining = Math.min(this.remaining, 0) + value.seconds;
      this.awaited = null;
    } else if (value === undefined || typeof value?.isFinished === 'boolean') {
      this.remaining = 0;
      this.awaited = value ?? null;
    } else {
      throw new TypeError(
        'a script may yield nothing, wait(…), until(…), or something with isFinished; run a generator with yield*',
      );
    }
  }
}
