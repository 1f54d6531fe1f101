import type { TestGame } from 'rgame-console/testing';
import { Helm } from '../src/craft.ts';
import { Guide } from '../src/guide.ts';
import { Pilot } from '../src/pilot.ts';
import type { PlayScene } from '../src/play-scene.ts';
import { FULL_HULL, type Ship } from '../src/ship.ts';

/** Plays one seat for one round, by buttons alone: it follows the arrow, shoots what it sees, and lands to repair. */
export class Ace {
  private readonly helm = new Helm();
  private readonly ship: Ship;
  private readonly pilot: Pilot;
  private readonly guide: Guide;
  private readonly player: ReturnType<TestGame['player']>;
  private readonly held = { move_x: 0, thrust: 0, fire: 0 };

  constructor(
    game: TestGame,
    private readonly play: PlayScene,
    seat = 0,
  ) {
    this.ship = play.crew.ships[seat];
    this.pilot = new Pilot(this.ship, this.helm, 120);
    this.guide = game.findAll(Guide).filter((guide) => guide.seat === seat)[0];
    this.player = game.player(seat);
  }

  act(): void {
    const { helm } = this;
    Object.assign(helm, { turn: 0, fire: false });
    if (this.ship.isAlive) this.decide();
    this.set('move_x', Math.abs(helm.turn) > 0.6 ? Math.sign(helm.turn) : 0);
    this.set('thrust', Number(helm.thrust));
    this.set('fire', Number(helm.fire));
  }

  private decide(): void {
    const { ship, pilot, helm } = this;
    const { cave, fleet } = this.play;
    const { goal } = this.guide;
    const foe = cave.nearest(ship, fleet.raiders);
    const isThreatened = foe !== null && cave.distance(ship, foe) < 230 && cave.canSee(ship, foe);
    if (ship.isLanded) helm.thrust = isThreatened || ship.hull === FULL_HULL;
    else if (isThreatened && pilot.canCoast(0.5)) helm.fire = pilot.aimAt(foe);
    else if (!goal || !cave.pads.includes(goal)) pilot.flyTo(goal ?? ship);
    else if (Math.abs(cave.gapX(ship, goal)) > 20 || cave.distance(ship, goal) > 45)
      pilot.flyTo({ x: goal.x, y: goal.y - 32 });
    else Object.assign(helm, { thrust: false, turn: -Math.cos(ship.heading) * 10 });
  }

  private set(action: keyof Ace['held'], value: number): void {
    if (this.held[action] === value) return;
    this.held[action] = value;
    this.player.release(action);
    if (value !== 0) this.player.hold(action, value);
  }

  letGo(): void {
    for (const action of ['move_x', 'thrust', 'fire'] as const) this.set(action, 0);
  }
}
