import { AudioBus, Component, type Node2D, type Player, Players, type WorldView } from 'rgame-console/sdk';
import { Hero } from './hero.ts';
import { Hud } from './hud.ts';
import type { Quest } from './quest.ts';

const HELPING_REACH = 16;
const HELPING_SECONDS = 0.8;

/** A hero and a HUD for each player, who may come and go at any time. */
export class Party extends Component {
  /** By seat. */
  readonly heroes: Hero[] = [];
  private readonly huds: Hud[] = [];
  private disconnects: (() => void)[] = [];
  private helped = 0;

  constructor(
    private readonly quest: Quest,
    private readonly view: WorldView,
    private readonly land: Node2D,
  ) {
    super();
  }

  get isDown(): boolean {
    return this.heroes[0].hearts === 0 && (this.heroes.length === 1 || this.heroes[1].hearts === 0);
  }

  override onAttach(): void {
    const players = this.node.system(Players);
    for (const player of players.seats) if (player.isSeated || player.seat === 0) this.welcome(player);
    this.disconnects = [
      players.onJoin.connect((player) => this.welcome(player)),
      players.onLeave.connect((player) => this.dismiss(player)),
    ];
  }

  override onDetach(): void {
    for (const disconnect of this.disconnects) disconnect();
  }

  override onUpdate(dt: number): void {
    const first = this.heroes[0];
    this.quest.place.x = first.x;
    this.quest.place.y = first.y;
    if (this.heroes.length > 1) this.helpUp(first, this.heroes[1], dt);
  }

  /** Standing by a friend who has fainted gives them a heart, if there is one to spare. */
  private helpUp(first: Hero, second: Hero, dt: number): void {
    const fallen = first.hearts === 0 ? first : second;
    const helper = fallen === first ? second : first;
    const isNear = Math.hypot(first.x - second.x, first.y - second.y) < HELPING_REACH;
    this.helped = isNear && fallen.hearts === 0 && helper.hearts > 1 ? this.helped + dt : 0;
    if (this.helped < HELPING_SECONDS) return;
    helper.hearts--;
    fallen.heal();
    AudioBus.playSound('sounds/heart.mml');
  }

  private welcome({ seat }: Player): void {
    if (seat < this.heroes.length) return;
    const hud = (this.huds[seat] = this.node.addChild(new Hud(seat, this.quest, this)));
    const hero = (this.heroes[seat] = new Hero(seat, hud.dialogue));
    hero.x = this.quest.place.x;
    hero.y = this.quest.place.y;
    hero.onHurt.connect(() => this.view.cameraFor(seat).shake(4, 0.25));
    this.land.addChild(hero);
  }

  /** The first player's hero waits for their pad to come back. */
  private dismiss({ seat }: Player): void {
    if (seat === 0 || seat >= this.heroes.length) return;
    this.heroes.pop()?.queueFree();
    this.huds.pop()?.queueFree();
  }
}
