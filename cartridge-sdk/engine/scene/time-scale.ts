import { notNegative } from '../../util/options.ts';
import { TIME_SLACK } from '../../util/time.ts';
import { type Branch, Hold, passes } from './branch.ts';
import { Component } from './component.ts';
import { sweep } from './lifecycle.ts';
import { step, update } from './passes.ts';

/** Those with steps left to take once the pass is over. Kept at its largest size, so that it allocates nothing. */
const waiting: (TimeScale | null)[] = [];
let waitingCount = 0;

/** An update pass, and then the further steps of what runs fast in it. */
// hot-path
export function updatePass(branch: Branch, dt: number): void {
  const first = waitingCount;
  update(branch, dt);
  finishFrom(first);
}

// hot-path
function finishFrom(first: number): void {
  for (let i = first; i < waitingCount; i++) {
    waiting[i]?.finish();
    waiting[i] = null;
  }
  waitingCount = first;
}

/**
 * Makes time run faster or slower for its node, that node's components and its children. Above 1 they update several
 * times a tick, in steps no longer than usual, so that a whole scale changes nothing but the speed.
 */
export class TimeScale extends Component {
  private rate = 1;
  private frozenFor = 0;
  private stepsLeft = 0;
  /** Null at first, so that V8 keeps the number boxed, and passing it down allocates nothing. */
  private stepSeconds: number | null = null;

  constructor(scale: number = 1) {
    super();
    this.scale = scale;
  }

  /** 1 is the parent's speed, and 0 stands still. */
  get scale(): number {
    return this.rate;
  }
  set scale(scale: number) {
    this.rate = notNegative('a time scale', scale);
  }

  /** Stands still for some of the parent's seconds, as after a heavy blow. It does not cut a longer freeze short. */
  freeze(seconds: number): void {
    this.frozenFor = Math.max(this.frozenFor, notNegative('seconds', seconds));
  }

  override onAttach(): void {
    const { host } = this;
    if (host.timeScale !== null) throw new Error(`this ${this.node.constructor.name} has a TimeScale already`);
    host.timeScale = this;
    host.holds |= Hold.Scaled;
  }

  override onDetach(): void {
    const { host } = this;
    this.frozenFor = this.stepsLeft = 0;
    if (host.timeScale !== this) return;
    host.timeScale = null;
    host.holds &= ~Hold.Scaled;
  }

  /** @internal Takes the first step, in the node's own turn. */
  // hot-path
  begin(dt: number): void {
    if (this.frozenFor > TIME_SLACK) {
      this.frozenFor -= dt;
      return;
    }
    const steps = Math.ceil(this.rate);
    if (steps === 0) return;
    const seconds = dt * (this.rate / steps);
    if (seconds !== (this.stepSeconds ?? -1)) this.stepSeconds = seconds;
    this.stepsLeft = steps - 1;
    this.takeStep();
    // After those below it, whose share of this step must be over before its next.
    if (steps > 1) waiting[waitingCount++] = this;
  }

  /** @internal Each further step is a pass of its own, as a tick's is: the freed have gone, and the added have joined. */
  // hot-path
  finish(): void {
    while (this.stepsLeft > 0) {
      this.stepsLeft--;
      sweep();
      if (!this.isRunning) return;
      const first = waitingCount;
      passes.current++;
      this.takeStep();
      finishFrom(first);
    }
  }

  private takeStep(): void {
    step(this.host, this.stepSeconds as number);
  }

  /** False once a step has paused, stopped or removed the node or one above it. */
  private get isRunning(): boolean {
    for (let above = this.branch; above !== null; above = above.parent) {
      const { holds, timeScale } = above;
      if (holds & Hold.Paused || (timeScale && (timeScale.frozenFor > TIME_SLACK || timeScale.rate === 0)))
        return false;
    }
    return this.branch?.timeScale === this;
  }
}
