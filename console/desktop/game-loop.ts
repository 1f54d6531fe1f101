import { Pacer } from '../machine/pacer.ts';
import type { Frame } from '../video/frame.ts';
import type { CartSession } from './cart-session.ts';
import type { FrameStats } from './frame-stats.ts';

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<void>;
}

/** Where frames go and input comes from: a window, or nothing at all. */
export interface Stage {
  readonly input: { take(): Int32Array };
  pollInput(): void;
  /** Has finished reading the frame by the time it returns, even if its promise is still pending. */
  show(frame: Frame, stats: FrameStats): Promise<void> | void;
}

export interface LoopOptions {
  /** Stop after this many ticks. */
  readonly ticks: number;
  /** Null runs as fast as it can. */
  readonly clock: Clock | null;
  readonly stats: FrameStats;
}

type Session = Pick<CartSession, 'ticks' | 'prepareMs' | 'frame' | 'run' | 'settled'>;

/** Runs until the ticks are done, or the session rejects because the cart crashed or was stopped. */
export async function runLoop(session: Session, stage: Stage, { ticks, clock, stats }: LoopOptions): Promise<void> {
  const pacer = new Pacer(clock?.now() ?? 0);

  function startDueTicks(): boolean {
    const due = Math.min(clock ? pacer.takeTicks(clock.now()) : 1, ticks - session.ticks);
    if (due === 0) return false;
    stage.pollInput();
    session.run(due, stage.input);
    return true;
  }

  let isRunning = false;
  while (isRunning || session.ticks < ticks) {
    if (!isRunning) {
      const waitMs = clock ? pacer.waitMs(clock.now()) : 0;
      if (waitMs > 0) await clock?.sleep(waitMs);
      if (!startDueTicks()) continue;
    }
    stats.beginFrame();
    const waitStart = performance.now();
    await session.settled();
    stats.cartMs += performance.now() - waitStart;
    // When the next tick is due already, the cart runs it while this one is drawn.
    isRunning = startDueTicks();
    await stage.show(session.frame, stats);
    stats.endFrame(session.prepareMs);
  }
}
