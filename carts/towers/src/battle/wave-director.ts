import { Node2D, Script, Signal, type Steps, TimerComponent, until, wait } from 'rgame-console/sdk';
import type { Garden } from '../rules/gardens.ts';
import type { Wave } from '../rules/waves.ts';
import type { Stores } from './stores.ts';
import type { Swarm } from './swarm.ts';

const REST_SECONDS = 24;
const GROUP_GAP = 1.5;
/** Paid as each wave after the first sets out, so that a bad wave does not leave the player with nothing. */
const ALLOWANCE = 20;

/** Sends the waves: the first when it is called, the others when the rest is over or they are called early. */
export class WaveDirector extends Node2D {
  readonly onWave: Signal = new Signal();
  readonly onCleared: Signal = new Signal();
  readonly waves: readonly Wave[];
  /** How many waves have set out. */
  number = 0;
  canCall = true;
  private readonly rest = this.addComponent(new TimerComponent(REST_SECONDS, { repeat: false, autostart: false }));

  constructor(
    private readonly garden: Garden,
    private readonly swarm: Swarm,
    private readonly stores: Stores,
  ) {
    super();
    this.waves = garden.waves;
    this.rest.onTimeout.connect(() => this.call());
    this.addComponent(new Script(() => this.sendWaves()));
  }

  /** The whole seconds until the next wave, which is also the gold for calling it now. */
  get secondsLeft(): number {
    return this.rest.isRunning ? Math.ceil(REST_SECONDS - this.rest.timer.elapsed) : 0;
  }

  call(): void {
    if (!this.canCall) return;
    if (this.number > 0) this.stores.gold += ALLOWANCE + this.secondsLeft;
    this.rest.stop();
    this.canCall = false;
    this.number++;
    this.onWave.emit();
  }

  private *sendWaves(): Steps {
    for (const [index, wave] of this.waves.entries()) {
      yield until(() => !this.canCall);
      for (const [bug, count, gap] of wave) {
        for (let i = 0; i < count; i++) {
          this.swarm.send(bug, 1 + index * this.garden.growth);
          yield wait(gap);
        }
        yield wait(GROUP_GAP);
      }
      this.canCall = this.number < this.waves.length;
      if (this.canCall) this.rest.start();
    }
    yield until(() => this.swarm.count === 0);
    this.onCleared.emit();
  }
}
