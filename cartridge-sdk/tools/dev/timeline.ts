// Moves a game through time. A cart is a pure function, so any moment is its input so far, run again.
import type { Cart } from '../../../console/machine/cart-file.ts';
import { MAX_TICKS_AT_ONCE } from '../../../console/machine/cart-session.ts';
import type { Replay } from '../../../console/machine/replay/replay.ts';
import type { Shell } from '../../../console/machine/shell/shell.ts';
import { TICKS_PER_SECOND } from '../../../console/spec/index.ts';
import type { DevLauncher } from './dev-launcher.ts';

/** While catching up, the window gets a frame this often. */
const SLICE_MS = 50;

export class Timeline {
  private cart: Cart | null = null;
  /** The run that is being followed. It may go on past the present, after a rewind. */
  private past: Replay | null = null;
  /** The tick to catch up with. It is kept through a crash on the way, for the build that mends it. */
  private goal: number | null = null;
  private isPaused = false;
  private shown = '';

  constructor(
    private readonly shell: Shell,
    private readonly launcher: DevLauncher,
  ) {
    // Of a run that has been seen before, only start-up and the last second are logged again.
    launcher.isQuiet = (): boolean => this.goal !== null && this.now > 0 && this.now < this.goal - TICKS_PER_SECOND;
  }

  private get now(): number {
    return this.shell.game?.session.recording.finishedTicks ?? 0;
  }

  /** Puts a new build at the same moment. */
  load(cart: Cart): void {
    this.shell.later(() => {
      const isSameGame = cart.manifest.id === this.cart?.manifest.id;
      this.cart = cart;
      return isSameGame ? this.travel(0) : this.startAfresh();
    });
  }

  restart(): void {
    this.shell.later(() => this.startAfresh());
  }

  rewind(seconds: number): void {
    this.shell.later(() => {
      this.isPaused = true;
      return this.travel(seconds * TICKS_PER_SECOND);
    });
  }

  /** Also cuts a catching-up short. */
  togglePause(): void {
    this.shell.later(async () => {
      this.isPaused = this.goal !== null || !this.isPaused;
      if (!this.shell.hasCrashed) this.goal = null;
      this.settle();
    });
  }

  step(): void {
    this.shell.later(async () => {
      if (this.shell.hasCrashed) return;
      if (this.isPaused && this.goal === null) this.shell.game?.session.run(1);
      this.isPaused = true;
      this.goal = null;
      this.settle();
    });
  }

  /** Call this once a frame. */
  advance(): void {
    if (this.goal !== null && !this.shell.hasCrashed) this.shell.later(() => this.catchUp());
    const { goal, isPaused, now } = this;
    const isShown = (goal !== null || isPaused) && !this.shell.hasCrashed && this.shell.game !== null;
    const moment = isShown ? { tick: now, goal } : null;
    if (JSON.stringify(moment) !== this.shown) this.shell.firmware.tell({ type: 'moment', moment });
    this.shown = JSON.stringify(moment);
  }

  private async startAfresh(): Promise<void> {
    this.past = this.goal = null;
    this.isPaused = false;
    if (this.cart) await this.shell.start(this.cart);
    this.settle();
  }

  private async travel(ticksBack: number): Promise<void> {
    const { shell, cart } = this;
    if (!shell.game || !cart) return;
    const { session } = shell.game;
    const lived = session.recording.toReplay(shell.hasCrashed ? '' : undefined);
    if (!this.past || lived.ticks > this.past.ticks) this.past = lived;
    this.goal = Math.max(Math.min(1, this.past.ticks), (this.goal ?? lived.ticks) - ticksBack);
    this.launcher.past = this.past;
    await shell.start(cart);
    shell.hold(true);
    await this.catchUp();
  }

  private async catchUp(): Promise<void> {
    const session = this.shell.game?.session;
    if (!session || this.goal === null || this.shell.hasCrashed) return;
    await session.settled();
    const start = performance.now();
    for (let batch = 4; session.ticks < this.goal && performance.now() - start < SLICE_MS;) {
      await session.runTo(Math.min(this.goal, session.ticks + batch));
      if (performance.now() - start < SLICE_MS / 2) batch = Math.min(MAX_TICKS_AT_ONCE, batch * 2);
    }
    if (session.ticks < this.goal) return;
    this.goal = null;
    this.settle();
  }

  /** Once the game runs again it is the player's, and what had been recorded past this moment is gone. */
  private settle(): void {
    const { shell, launcher } = this;
    if (shell.hasCrashed || !shell.game) return;
    if (!this.isPaused && shell.isHeld) shell.game.session.mixer.dropOneOffs();
    shell.hold(this.isPaused);
    if (this.isPaused) return;
    if (launcher.following) launcher.following.end = shell.game.session.ticks;
    this.past = null;
  }
}
