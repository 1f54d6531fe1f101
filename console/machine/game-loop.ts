import type { FrameStats } from './frame-stats.ts';
import { Pacer } from './pacer.ts';

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<void>;
}

/** Where frames go and input comes from: a window, or nothing at all. */
export interface Stage {
  pollInput(): void;
  /** Has finished reading the picture by the time it returns, even if its promise is still pending. */
  show(stats: FrameStats): Promise<void> | void;
}

export interface LoopOptions {
  /** Stop after this many ticks. */
  readonly ticks: number;
  /** Null runs as fast as it can. */
  readonly clock: Clock | null;
  readonly stats: FrameStats;
}

export interface Session {
  readonly ticks: number;
  readonly prepareMs: number;
  run(ticks: number): void;
  settled(): Promise<void>;
}

/** Runs until the ticks are done, or the session rejects because the cart crashed or was stopped. */
export async function runLoop(session: Session, stage: Stage, { ticks, clock, stats }: LoopOptions): Promise<void> {
  const pacer = new Pacer(clock?.now() ?? 0);

  function startDueTicks(): boolean {
    const due = Math.min(clock ? pacer.takeTicks(clock.now()) : 1, ticks - session.ticks);
    if (due === 0) return false;
    stage.pollInput();
    session.run(due);
    return true;
  }

  let isRunning = false;
  while (isRunning || session.ticks < ticks) {
    const waitMs = clock && !isRunning ? pacer.waitMs(clock.now()) : 0;
    if (waitMs > 0) await clock?.sleep(waitMs);
    stats.beginFrame();
    const waitStart = performance.now();
    if (!isRunning && !startDueTicks()) continue;
    await session.settled();
    stats.cartMs += performance.now() - waitStart;
    // When the next tick is due already, the cart runs it while this one is drawn.
    isRunning = startDueTicks();
    await stage.show(stats);
    stats.endFrame(session.prepareMs);
  }
}
