import {
  Node2D,
  Random,
  type Renderer,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  Script,
  type Steps,
  until,
  wait,
  type WorldView,
} from 'rgame-console/sdk';
import type { Hero } from './hero.ts';
import { Lightning, WARNING_SECONDS } from './lightning.ts';
import type { Quest } from './quest.ts';
import { ABOVE_TREES, GLASS } from './style.ts';

const MAX_DROPS = 160;
const RAIN = GLASS.withAlpha(110);

/** Rain over the whole screen, and lightning that aims at where each player is heading. */
export class Storm extends Node2D {
  readonly strikes: Node2D;
  private readonly random = new Random();
  private readonly drops = Array.from({ length: MAX_DROPS }, () => ({
    x: this.random.int(0, SCREEN_WIDTH),
    y: this.random.int(0, SCREEN_HEIGHT),
    speed: this.random.int(260, 400),
  }));
  private falling = 0;
  private seconds = 0;

  constructor(
    private readonly quest: Quest,
    private readonly view: WorldView,
    private readonly heroes: readonly Hero[],
  ) {
    super({ z: ABOVE_TREES + 1 });
    this.strikes = view.addChild(new Node2D());
    this.addComponent(new Script(() => this.rage()));
  }

  override onUpdate(dt: number): void {
    const { lightning } = this.quest.danger;
    const wanted = lightning > 0 ? Math.min(MAX_DROPS, Math.round(300 / lightning)) : 0;
    this.falling += Math.sign(wanted - this.falling);
    this.seconds += dt;
    if (lightning === 0) this.strikes.children.at(0)?.queueFree();
  }

  override onDraw(r: Renderer): void {
    for (let i = 0; i < this.falling; i++) {
      const { x, y, speed } = this.drops[i];
      const fallen = Math.floor(this.seconds * speed);
      const left = SCREEN_WIDTH - ((x + (fallen >> 2)) % SCREEN_WIDTH);
      const top = (y + fallen) % SCREEN_HEIGHT;
      r.rect(left, top - 4, 1, 4, RAIN);
      r.rect(left - 1, top, 1, 4, RAIN);
    }
  }

  private *rage(): Steps {
    for (const { quest } = this; ;) {
      yield until(() => quest.danger.lightning > 0);
      // In turns, so that two players side by side do not get one double strike.
      for (const hero of this.heroes) {
        yield wait(quest.danger.lightning / this.heroes.length);
        if (hero.isInTree && hero.isAbout && quest.danger.lightning > 0) this.aimAt(hero);
      }
    }
  }

  private aimAt({ x, y, body, seat }: Hero): void {
    const { directionX, directionY, speed } = body;
    const lead =
      (speed * WARNING_SECONDS * this.random.float(0.6, 1.1)) / Math.max(1, Math.hypot(directionX, directionY));
    const lightning = this.strikes.addChild(new Lightning(x + directionX * lead, y + directionY * lead, this.heroes));
    lightning.onStrike.connect(() => this.view.cameraFor(seat).shake(3, 0.3));
  }
}
