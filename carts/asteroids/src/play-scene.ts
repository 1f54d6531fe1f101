import {
  type Actions,
  AudioBus,
  CameraView,
  CollisionWorld,
  Node2D,
  ParticleEmitter,
  PoolComponent,
  Random,
  SceneStack,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  Script,
  type Steps,
  Text,
  until,
  wait,
  waitFor,
} from 'rgame-console/sdk';
import { GameOverScene } from './game-over-scene.ts';
import { Hud, type Progress } from './hud.ts';
import { PauseScene } from './pause-scene.ts';
import { LARGE_ROCK, Rock, type RockKind } from './rock.ts';
import { Ship } from './ship.ts';
import { Shot } from './shot.ts';
import { centredLabel, DUST, EMBER, GOLD, HEADING, ICE, panAt, SCENE_CHANGE } from './style.ts';

const EXTRA_LIFE_POINTS = 10_000;
const MAX_LIVES = 8;
const MAX_ROCKS_A_WAVE = 10;

export class PlayScene extends Node2D {
  private readonly progress: Progress = { score: 0, wave: 1, lives: 3 };
  private readonly random = new Random();
  private readonly view = this.addChild(new CameraView());
  private readonly rocks = this.view.addChild(new Node2D());
  private readonly shots = this.view.addComponent(new PoolComponent(() => new Shot()));
  private readonly debris = this.emitter(
    new ParticleEmitter({ life: [0.3, 0.9], speed: [20, 110], drag: 2, size: [3, 1], colors: [ICE, DUST, DUST] }),
  );
  private readonly sparks = this.emitter(
    new ParticleEmitter({
      life: [0.5, 1.4],
      speed: [10, 170],
      drag: 2,
      size: [4, 1],
      colors: [ICE, GOLD, EMBER],
      blend: 'add',
    }),
  );

  override onAdd(): void {
    AudioBus.playMusic('music/play.mml', 0.4, 0.7);
    this.addComponent(new CollisionWorld());
    this.addComponent(new Script(() => this.waves()), 'waves');
    this.addComponent(new Script(() => this.ships()), 'ships');
    this.addChild(new Hud(this.progress));
  }

  override onControl(actions: Actions): void {
    if (actions.pressed('pause')) this.system(SceneStack).push(new PauseScene(this.progress));
  }

  private *waves(): Steps {
    const banner = new Text('hud.wave', 'number');
    for (const { progress } = this; ; progress.wave++) {
      const label = this.addChild(centredLabel(banner.with(progress.wave), 110, HEADING, GOLD));
      AudioBus.playSound('sounds/wave.mml');
      yield wait(1.2);
      label.queueFree();
      for (let i = Math.min(3 + progress.wave, MAX_ROCKS_A_WAVE); i > 0; i--) this.addRockAtEdge();
      yield until(() => this.rocks.children.length === 0);
      yield wait(1);
    }
  }

  private *ships(): Steps {
    for (const { progress } = this; progress.lives > 0;) {
      const ship = this.view.addChild(new Ship(this.shots));
      yield* waitFor(ship.onWrecked);
      progress.lives--;
      AudioBus.playSound('sounds/wreck.mml', 1, 1, panAt(ship.x));
      this.sparks.burstAt(ship.x, ship.y, 90);
      this.view.camera.shake(7, 0.6);
      yield wait(1.6);
    }
    this.system(SceneStack).replace(new GameOverScene(this.progress), SCENE_CHANGE);
  }

  private emitter(emitter: ParticleEmitter): ParticleEmitter {
    return this.view.addChild(new Node2D({ z: 2 })).addComponent(emitter);
  }

  private addRockAtEdge(): void {
    const outside = -LARGE_ROCK.radius;
    if (this.random.chance(0.5)) this.addRock(LARGE_ROCK, outside, this.random.float(0, SCREEN_HEIGHT));
    else this.addRock(LARGE_ROCK, this.random.float(0, SCREEN_WIDTH), outside);
  }

  private addRock(kind: RockKind, x: number, y: number): void {
    const rock = this.rocks.addChild(new Rock(kind, x, y, 1 + this.progress.wave * 0.08));
    rock.collider.onHit.connect((other) => {
      if (other.layer !== 'rock') this.shatter(rock);
    });
  }

  private shatter(rock: Rock): void {
    const { kind, x, y } = rock;
    const { progress } = this;
    rock.queueFree();
    const earnsLife = (progress.score % EXTRA_LIFE_POINTS) + kind.points >= EXTRA_LIFE_POINTS;
    if (earnsLife) {
      progress.lives = Math.min(MAX_LIVES, progress.lives + 1);
      AudioBus.playSound('sounds/life.mml');
    }
    // The smaller the rock, the higher and shorter its crack.
    AudioBus.playSound('sounds/rock.mml', 0.9, this.random.float(18, 24) / kind.radius, panAt(x));
    progress.score += kind.points;
    this.debris.burstAt(x, y, kind.radius);
    this.view.camera.shake(kind.radius / 10, 0.2);
    for (let i = 0; i < 2 && kind.breaksInto; i++) this.addRock(kind.breaksInto, x, y);
  }
}
