import {
  type Actions,
  AudioBus,
  CollisionWorld,
  type Color,
  Node2D,
  SceneStack,
  Script,
  type Steps,
  Text,
  type TextLike,
  Tweens,
  until,
  wait,
  waitFor,
} from 'rgame-console/sdk';
import { Arena } from './arena.ts';
import { EndingScene } from './ending-scene.ts';
import { GameOverScene } from './game-over-scene.ts';
import { Hud } from './hud.ts';
import { Mothership } from './mothership.ts';
import { PauseScene } from './pause-scene.ts';
import { Progress } from './progress.ts';
import { Saucer } from './saucer.ts';
import { Ship } from './ship.ts';
import { centredLabel, EMBER, GOLD, HEADING, panAt, SCENE_CHANGE } from './style.ts';
import { LAST_WAVE, type Wave, WAVES } from './waves.ts';

const SECONDS_BETWEEN_SAUCERS = 5;

export class PlayScene extends Node2D {
  private readonly progress = new Progress();
  private readonly arena = this.addChild(new Arena(this.progress));
  private readonly hud = this.addChild(new Hud(this.arena));

  override onAdd(): void {
    AudioBus.playMusic('music/play.mml', 0.4, 0.55);
    this.addComponent(new CollisionWorld());
    this.addComponent(new Script(() => this.waves()), 'waves');
    this.addComponent(new Script(() => this.ships()), 'ships');
  }

  override onControl(actions: Actions): void {
    if (actions.pressed('pause')) this.system(SceneStack).push(new PauseScene(this.progress));
  }

  private *waves(): Steps {
    for (const wave of WAVES) {
      AudioBus.playSound('sounds/wave.mml');
      yield* this.announce(new Text('hud.wave', 'number', 'all').with(this.progress.wave, LAST_WAVE), GOLD);
      yield* this.rockWave(wave);
      yield wait(1);
      this.progress.wave++;
    }
    yield* this.bossWave();
    this.system(SceneStack).replace(new EndingScene(this.progress), SCENE_CHANGE);
  }

  private *rockWave({ rocks, pace, saucers, aim }: Wave): Steps {
    const { arena } = this;
    // The rocks come from the edges, where the ship may be.
    if (this.progress.wave > 1) arena.ship?.spare();
    for (let i = 0; i < rocks; i++) arena.addRockAtEdge(pace);
    for (const kind of saucers) {
      yield wait(SECONDS_BETWEEN_SAUCERS / 2);
      if (arena.rocks.children.length === 0) return;
      arena.foes.addChild(new Saucer(arena, kind, aim));
      yield until(() => arena.foes.children.length === 0);
      if (arena.rocks.children.length > 0) yield wait(SECONDS_BETWEEN_SAUCERS / 2);
    }
    yield until(() => arena.rocks.children.length === 0);
  }

  private *bossWave(): Steps {
    const { arena } = this;
    AudioBus.stopMusic(0.5);
    AudioBus.playSound('sounds/alarm.mml');
    yield* this.announce(new Text('hud.boss'), EMBER);
    AudioBus.playMusic('music/boss.mml', 0.4, 0.55);
    this.hud.boss = arena.foes.addChild(new Mothership(arena));
    yield until(() => arena.foes.children.length === 0);
    this.hud.boss = null;
    this.progress.lives = Math.max(1, this.progress.lives);
    yield wait(2);
  }

  private *announce(text: TextLike, color: Color): Steps {
    const label = this.addChild(centredLabel(text, 96, HEADING, color));
    label.addComponent(new Tweens()).to(label, { y: 110 }, 0.4, { ease: 'outBack' });
    yield wait(1.4);
    label.queueFree();
  }

  private *ships(): Steps {
    const { arena, progress } = this;
    while (progress.lives > 0) {
      const ship = (arena.ship = arena.addChild(new Ship(arena.shots)));
      ship.onShieldLost.connect(() => {
        AudioBus.playSound('sounds/shield.mml', 1, 1, panAt(ship.x));
        arena.effects.sparks.burstAt(ship.x, ship.y, 24);
        arena.camera.shake(4, 0.3);
      });
      yield* waitFor(ship.onWrecked);
      arena.ship = null;
      progress.lives--;
      AudioBus.playSound('sounds/wreck.mml', 0.6, 1, panAt(ship.x));
      arena.effects.explode(ship.x, ship.y, 90);
      arena.camera.shake(7, 0.6);
      yield wait(1.6);
      // The last ship's last shot may yet bring the mothership down, and that wins.
      if (this.hud.boss?.health === 0) yield until(() => this.hud.boss === null);
    }
    this.system(SceneStack).replace(new GameOverScene(progress), SCENE_CHANGE);
  }
}
