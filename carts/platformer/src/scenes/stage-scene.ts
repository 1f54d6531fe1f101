import {
  type Actions,
  assets,
  AudioBus,
  CameraView,
  CollisionWorld,
  Node2D,
  type ObjectMakers,
  SceneStack,
  Script,
  spawnObjects,
  type Steps,
  Text,
  TileMapNode,
  TileWorld,
  Tweens,
  wait,
} from 'rgame-console/sdk';
import { Effects } from '../effects.ts';
import { Flyer } from '../foes/flyer.ts';
import { Icicle } from '../foes/icicle.ts';
import { Chute } from '../foes/snowball.ts';
import { Beetle, Hedgehog } from '../foes/walkers.ts';
import { Hero } from '../hero/hero.ts';
import { Progress } from '../progress.ts';
import type { Round } from '../round.ts';
import { LETTERS_PER_STAGE, STAGES } from '../stages.ts';
import { caption, clock, heading, SCENE_CHANGE } from '../style.ts';
import { Goal } from '../things/goal.ts';
import { Gust } from '../things/gust.ts';
import { Ledge } from '../things/ledge.ts';
import { Lift } from '../things/lift.ts';
import { Mushroom } from '../things/mushroom.ts';
import { Letter, Stamp } from '../things/pickups.ts';
import { Postbox } from '../things/postbox.ts';
import { Sign } from '../things/sign.ts';
import { Updraft } from '../things/updraft.ts';
import { Weather } from '../weather.ts';
import { EndingScene } from './ending-scene.ts';
import { GameOverScene } from './game-over-scene.ts';
import { Hud } from './hud.ts';
import { PauseScene } from './pause-scene.ts';

/** One life in one stage. Losing it makes a new scene, so enemies and lifts start afresh. */
export class StageScene extends Node2D {
  private isOver = false;

  constructor(readonly round: Round) {
    super();
  }

  override onAdd(): void {
    const { round } = this;
    const stage = STAGES[round.stage];
    const map = assets.tilemap(stage.map);
    AudioBus.playMusic(stage.music, 0.4, 0.7);
    const view = this.addChild(new CameraView());
    this.addComponent(new TileWorld(map));
    this.addComponent(new CollisionWorld());
    this.addComponent(new Effects(view, view.camera));
    view.addChild(new TileMapNode(map));
    view.addChild(new Weather(view.camera, stage.weather));

    const start = map.object(round.checkpoint ?? 'start');
    const hero = new Hero(start.x + start.width / 2, start.y + start.height);
    hero.onLost.connect(() => this.finish(() => this.loseLife()));
    const hud = this.addChild(new Hud(round, hero));
    spawnObjects(map.objects, view, this.makers(hero, hud), { anchor: 'bottom', anchors: { Ledge: 'center' } });
    // Last, so that the lifts have moved by the time that the hero does.
    view.addChild(hero);

    const banner = this.addChild(heading(new Text(stage.name), 60));
    this.addComponent(new Tweens()).to(banner, { y: -40 }, 0.5, { delay: 1.6, ease: 'inBack' });
    banner.visible = round.seconds === 0;
  }

  override onControl(actions: Actions): void {
    if (actions.pressed('pause') && !this.isOver) this.system(SceneStack).push(new PauseScene());
  }

  override onUpdate(dt: number): void {
    if (!this.isOver) this.round.seconds += dt;
  }

  /** What each class of object in the maps becomes. */
  private makers(hero: Hero, hud: Hud): ObjectMakers {
    const { round } = this;
    return {
      Start: null,
      Postbox: ({ id }) => new Postbox(id, round),
      Goal: ({ properties }) => new Goal(String(properties.host), () => this.finish(() => this.deliver())),
      Sign: ({ properties }) => new Sign(String(properties.text), hud),
      Stamp: ({ id }) => (round.collected.has(id) ? null : new Stamp(id, round)),
      Letter: ({ id }) => (round.collected.has(id) ? null : new Letter(id, round)),
      Mushroom: () => new Mushroom(),
      Lift: (track) => new Lift(track),
      Ledge: () => new Ledge(),
      Updraft: (area) => new Updraft(area),
      Gust: (area) => new Gust(area),
      Beetle: () => new Beetle(),
      Hedgehog: () => new Hedgehog(),
      Bat: (line) => new Flyer('sprites/bat.json', line),
      Crow: (line) => new Flyer('sprites/crow.json', line),
      Icicle: () => new Icicle(hero),
      Chute: (object) => new Chute(object),
    };
  }

  private finish(outcome: () => Steps): void {
    this.isOver = true;
    AudioBus.stopMusic(0.2);
    this.addComponent(new Script(outcome));
  }

  private *loseLife(): Steps {
    const { round } = this;
    round.lives--;
    AudioBus.playSound('sounds/lost.mml');
    yield wait(1.2);
    if (round.lives > 0) this.system(SceneStack).replace(new StageScene(round), SCENE_CHANGE);
    else this.system(SceneStack).push(new GameOverScene(round.stage));
  }

  private *deliver(): Steps {
    const { round } = this;
    const seconds = Math.floor(round.seconds);
    const isFastest = this.system(Progress).record(round.stage, round.letters, seconds);
    AudioBus.playSound('sounds/delivered.mml');
    const banner = this.addChild(heading(new Text('delivered.heading'), -40));
    yield this.requireComponent(Tweens).to(banner, { y: 56 }, 0.5, { ease: 'outBack' });
    const result = new Text('delivered.result', 'found', 'all', 'time');
    this.addChild(caption(result.with(round.letters, LETTERS_PER_STAGE, clock(seconds)), 94));
    if (isFastest) this.addChild(caption(new Text('delivered.fastest'), 118));
    yield wait(2.6);
    const isSummit = round.stage === STAGES.length - 1;
    this.system(SceneStack).replace(isSummit ? new EndingScene() : new StageScene(round.next()), SCENE_CHANGE);
  }
}
