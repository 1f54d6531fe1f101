import { AudioBus, Node2D, Players, type Point, Script, type Steps, wait, waitFor } from 'rgame-console/sdk';
import type { Campaign } from './campaign.ts';
import type { CaveScene } from './cave-scene.ts';
import { isOnScreen, SEATS } from './seats.ts';
import { Ship } from './ship.ts';

const FOLLOW = { smoothing: 0.07 };
const RESPAWN_SECONDS = 2;

/** The players' ships, one a seat: it hands out the spares, and keeps each camera on something worth seeing. */
export class Crew extends Node2D {
  readonly ships = SEATS.map((seat) => new Ship(seat));
  /** By seat: wrecked, with no spare left. */
  readonly isOut = [false, false, false, false];
  private players!: Players;

  constructor(
    private readonly arena: CaveScene,
    private readonly campaign: Campaign,
    private readonly home: Point,
  ) {
    super();
  }

  /** Whether nobody who is playing has a ship, or one coming. */
  get isLost(): boolean {
    for (let seat = 0; seat < this.ships.length; seat++)
      if (isOnScreen(this.players, seat) && !this.isOut[seat]) return false;
    return true;
  }

  override onAdd(): void {
    const { view } = this.arena;
    this.players = this.system(Players);
    for (const ship of this.ships) {
      const camera = view.cameraFor(ship.seat);
      view.addChild(ship).standOn(this.home);
      camera.follow(ship, FOLLOW);
      ship.onHurt.connect(() => camera.shake(ship.hull > 0 ? 3 : 7, ship.hull > 0 ? 0.2 : 0.7));
      ship.addComponent(new Script(() => this.replaceWrecks(ship)));
    }
    this.matchSeats();
  }

  override onUpdate(): void {
    this.matchSeats();
  }

  // hot-path
  private matchSeats(): void {
    const { view, fleet } = this.arena;
    for (let seat = 0; seat < this.ships.length; seat++) {
      this.ships[seat].setPresent(isOnScreen(this.players, seat));
      const camera = view.cameraFor(seat);
      if (this.isOut[seat] && fleet.crew.length > 0 && camera.target !== fleet.crew[0])
        camera.follow(fleet.crew[0], FOLLOW);
    }
  }

  private *replaceWrecks(ship: Ship): Steps {
    const { cave, effects, view } = this.arena;
    for (;;) {
      yield* waitFor(ship.onWreck);
      yield wait(RESPAWN_SECONDS);
      this.isOut[ship.seat] = this.campaign.spareShips === 0;
      if (this.isOut[ship.seat]) return;
      this.campaign.spareShips--;
      ship.standOn(cave.nearest(ship, cave.pads) ?? cave.pads[0]);
      view.cameraFor(ship.seat).catchUp();
      effects.burst(effects.mending, ship, 30);
      AudioBus.playSound('sounds/ready.mml');
    }
  }
}
