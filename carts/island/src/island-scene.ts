import {
  type Actions,
  AudioBus,
  CollisionWorld,
  Node2D,
  ParticleEmitter,
  Players,
  SceneStack,
  Script,
  spawnObjects,
  type Steps,
  Text,
  type TextKey,
  TileMapNode,
  TileWorld,
  TimerComponent,
  Tweens,
  until,
  wait,
  WorldView,
} from 'rgame-console/sdk';
import { Crab } from './crab.ts';
import { EndingScene } from './ending-scene.ts';
import { Heart } from './heart.ts';
import { Lamp } from './lamp.ts';
import { Land } from './land.ts';
import { LostScene } from './lost-scene.ts';
import { Party } from './party.ts';
import { PauseScene } from './pause-scene.ts';
import type { Role } from './person.ts';
import { type Deed, MAP, type Quest } from './quest.ts';
import { Shard } from './shard.ts';
import { Storm } from './storm.ts';
import { ABOVE_TREES, centredLabel, CREAM, GLASS, INK, SCENE_CHANGE } from './style.ts';
import { Villager } from './villager.ts';

const NOTE_SECONDS = 6;

export class IslandScene extends Node2D {
  private readonly view = this.addChild(new WorldView());
  private readonly land: Land;
  private readonly party: Party;
  private omen: Node2D | null = null;

  constructor(private readonly quest: Quest) {
    super();
    this.land = this.view.addChild(new Land(quest.danger.light));
    this.party = new Party(quest, this.view, this.land);
  }

  override onAdd(): void {
    const { view, quest, party } = this;
    MAP.reset();
    this.addComponent(quest);
    const world = this.addComponent(new TileWorld(MAP));
    this.addComponent(new CollisionWorld());
    view.dividerColor = INK;
    this.populate();
    for (const deed of quest.state.deeds) this.show(deed);
    this.bringAshore(world);
    this.addComponent(party);
    this.addChild(new Storm(quest, view, party.heroes));
    this.addComponent(new Script(() => this.mourn()), 'mourn');

    this.followDanger();
    quest.onShard.connect(() => {
      this.wakeCrabs();
      this.followDanger();
    });
    quest.onDeed.connect((deed) => {
      this.show(deed);
      if (deed === 'opened-gate') AudioBus.playSound('sounds/gate.mml');
      if (deed === 'lit-lamp') this.addComponent(new Script(() => this.celebrate()), 'celebrate');
    });
    if (this.system(Players).seatedCount < 2) this.addComponent(new Script(() => this.invite()), 'invite');
  }

  override onControl(actions: Actions): void {
    if (actions.pressed('pause') && !this.party.isDown) this.system(SceneStack).push(new PauseScene(this.quest));
  }

  private populate(): void {
    const { land, quest } = this;
    land.addChild(new TileMapNode(MAP));
    const sparkles = this.view.addComponent(
      new ParticleEmitter({ life: [0.3, 0.7], speed: [20, 70], colors: [CREAM, GLASS], z: ABOVE_TREES }),
    );
    spawnObjects(MAP.objects, land, {
      Villager: ({ name }) => new Villager(name as Role),
      Shard: ({ name }) => (quest.hasShard(name) ? null : new Shard(name, sparkles)),
      Crab: ({ properties }) => (Number(properties.shards) <= quest.state.shards.length ? new Crab() : null),
      Heart: () => new Heart(sparkles),
    });
  }

  private wakeCrabs(): void {
    const woken = MAP.objects.filter(({ properties }) => properties.shards === this.quest.state.shards.length);
    spawnObjects(woken, this.land, { Crab: () => new Crab() });
  }

  /** A save that says the sea, or the inside of a wall, starts from the pier. */
  private bringAshore(world: TileWorld): void {
    const { place } = this.quest;
    const { x, y } = MAP.object('start');
    if (world.routes.find(MAP.columnAt(place.x), MAP.rowAt(place.y - 3), MAP.columnAt(x), MAP.rowAt(y))) return;
    place.x = x;
    place.y = y;
  }

  private followDanger(): void {
    const { omen, light, lightning } = this.quest.danger;
    AudioBus.playMusic(lightning > 0 ? 'music/storm.mml' : 'music/island.mml', 1.5, 0.7);
    this.land.fadeTo(light);
    this.omen?.queueFree();
    this.omen = this.note(omen, 48);
  }

  private *invite(): Steps {
    const invitation = this.note('hud.join', 72);
    yield until(() => this.party.heroes.length > 1);
    invitation.queueFree();
  }

  private *mourn(): Steps {
    // A friend who joins in the meantime may yet help.
    do {
      yield until(() => this.party.isDown);
      yield wait(1);
    } while (!this.party.isDown);
    this.omen?.queueFree();
    yield;
    this.system(SceneStack).push(new LostScene(this.quest));
  }

  private *celebrate(): Steps {
    this.followDanger();
    AudioBus.stopMusic(0.2);
    yield wait(AudioBus.playSound('sounds/lamp.mml').sound.seconds + 1);
    this.system(SceneStack).replace(new EndingScene(this.quest), { ...SCENE_CHANGE, fade: 2 });
  }

  /** Makes the island look the way that a deed left it. */
  private show(deed: Deed): void {
    const gate = MAP.object('gate');
    if (deed === 'opened-gate') MAP.setTile('Things', MAP.columnAt(gate.x), MAP.rowAt(gate.y), 0);
    if (deed === 'lit-lamp') this.view.addChild(new Lamp());
  }

  private note(key: TextKey, y: number): Node2D {
    const label = this.addChild(centredLabel(new Text(key), y - 8));
    label.addComponent(new Tweens()).to(label, { y }, 0.3, { ease: 'outBack' });
    label.addComponent(new TimerComponent(NOTE_SECONDS)).onTimeout.connect(() => label.queueFree());
    return label;
  }
}
