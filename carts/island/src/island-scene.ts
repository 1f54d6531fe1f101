import {
  type Actions,
  assets,
  AudioBus,
  CollisionWorld,
  type Font,
  Node2D,
  ParticleEmitter,
  type Player,
  Players,
  SceneStack,
  Script,
  spawnObjects,
  type Steps,
  Text,
  TileMapNode,
  TileWorld,
  TimerComponent,
  wait,
  WorldView,
  Z,
} from 'rgame-console/sdk';
import { Hero } from './hero.ts';
import { Hud } from './hud.ts';
import { Lamp } from './lamp.ts';
import { PauseScene } from './pause-scene.ts';
import type { Role } from './person.ts';
import { type Deed, MAP, type Quest } from './quest.ts';
import { Shard } from './shard.ts';
import { centredLabel, CREAM, GLASS, INK } from './style.ts';
import { Villager } from './villager.ts';

const NOTE_SECONDS = 7;

export class IslandScene extends Node2D {
  private readonly view = this.addChild(new WorldView({ ySort: true }));
  private readonly seats = new Map<number, { hero: Hero; hud: Hud }>();
  private readonly disconnects: (() => void)[] = [];

  constructor(private readonly quest: Quest) {
    super();
  }

  override onAdd(): void {
    const { view, quest } = this;
    AudioBus.playMusic('music/island.mml', 1, 0.8);
    MAP.reset();
    this.addComponent(quest);
    this.addComponent(new TileWorld(MAP));
    this.addComponent(new CollisionWorld());
    view.dividerColor = INK;
    view.addChild(new TileMapNode(MAP));
    const sparkles = view.addComponent(
      new ParticleEmitter({ life: [0.3, 0.7], speed: [20, 70], colors: [CREAM, GLASS], z: Z.OVERLAY + 1 }),
    );
    spawnObjects(MAP.objects, view, {
      Villager: ({ name }) => new Villager(name as Role),
      Shard: ({ name }) => (quest.hasShard(name) ? null : new Shard(name, sparkles)),
    });
    for (const deed of quest.state.deeds) this.show(deed);
    quest.onDeed.connect((deed) => {
      this.show(deed);
      if (deed === 'opened-gate') AudioBus.playSound('sounds/gate.mml');
      if (deed === 'lit-lamp') this.addComponent(new Script(() => this.celebrate()));
    });

    const players = this.system(Players);
    for (const player of players.seats) if (player.isSeated || player.seat === 0) this.welcome(player);
    this.disconnects.push(
      players.onJoin.connect((player) => this.welcome(player)),
      players.onLeave.connect((player) => this.dismiss(player)),
    );
    if (players.seatedCount > 1) return;
    const invitation = this.note(new Text('hud.join'));
    this.disconnects.push(players.onJoin.connect(() => invitation.queueFree()));
  }

  override onRemove(): void {
    for (const disconnect of this.disconnects) disconnect();
  }

  override onControl(actions: Actions): void {
    if (actions.pressed('pause')) this.system(SceneStack).push(new PauseScene(this.quest));
  }

  override onUpdate(): void {
    const hero = this.seats.get(0)?.hero;
    if (hero === undefined) return;
    this.quest.state.x = Math.round(hero.x);
    this.quest.state.y = Math.round(hero.y);
  }

  private *celebrate(): Steps {
    this.note(new Text('ending'), assets.font());
    AudioBus.stopMusic(0.2);
    yield wait(AudioBus.playSound('sounds/lamp.mml').sound.seconds);
    AudioBus.playMusic('music/island.mml', 2, 0.8);
  }

  private welcome({ seat }: Player): void {
    if (this.seats.has(seat)) return;
    const hud = this.addChild(new Hud(seat, this.quest));
    const hero = new Hero(seat, hud.dialogue);
    hero.x = this.quest.state.x;
    hero.y = this.quest.state.y;
    this.seats.set(seat, { hero: this.view.addChild(hero), hud });
  }

  /** The first player's hero waits for their pad to come back. */
  private dismiss({ seat }: Player): void {
    if (seat === 0) return;
    this.seats.get(seat)?.hero.queueFree();
    this.seats.get(seat)?.hud.queueFree();
    this.seats.delete(seat);
  }

  /** Makes the island look the way that a deed left it. */
  private show(deed: Deed): void {
    const gate = MAP.object('gate');
    if (deed === 'opened-gate') MAP.setTile('Things', MAP.columnAt(gate.x), MAP.rowAt(gate.y), 0);
    if (deed === 'lit-lamp') this.view.addChild(new Lamp());
  }

  private note(text: Text, font?: Font): Node2D {
    const label = this.addChild(centredLabel(text, 56, font));
    label.addComponent(new TimerComponent(NOTE_SECONDS)).onTimeout.connect(() => label.queueFree());
    return label;
  }
}
