import { checkKeys } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import { Timer } from '../../util/timer.ts';
import { Component } from '../scene/component.ts';

export interface TimerOptions {
  /** False stops it after one timeout. */
  readonly repeat?: boolean;
  /** False waits for `start`. True starts it whenever the node enters the tree, so a pooled node begins afresh. */
  readonly autostart?: boolean;
}

/** A Timer that its node's update drives, and that signals each interval. */
export class TimerComponent extends Component {
  readonly onTimeout: Signal = new Signal();
  readonly timer: Timer;
  isRunning: boolean;
  private readonly repeats: boolean;
  private readonly autostarts: boolean;

  constructor(interval: number, options: TimerOptions = {}) {
    super();
    checkKeys('TimerComponent', options, ['repeat', 'autostart']);
    this.timer = new Timer(interval);
    this.repeats = options.repeat ?? true;
    this.isRunning = this.autostarts = options.autostart ?? true;
  }

  /** Starts from zero, with a new interval if one is given. */
  start(interval: number = this.timer.interval): void {
    this.timer.interval = interval;
    this.timer.reset();
    this.isRunning = true;
  }

  stop(): void {
    this.isRunning = false;
  }

  override onAttach(): void {
    if (this.autostarts) this.start();
  }

  override onUpdate(dt: number): void {
    const { timer } = this;
    if (this.isRunning) timer.update(dt);
    while (this.isRunning && timer.isReady()) {
      timer.consume();
      this.isRunning = this.repeats;
      this.onTimeout.emit();
    }
  }
}
