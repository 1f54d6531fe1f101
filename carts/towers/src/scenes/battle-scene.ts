import {
  type Actions,
  AudioBus,
  CameraView,
  Node2D,
  SceneStack,
  Script,
  type Steps,
  Text,
  type TextLike,
  TimeScale,
  Tweens,
  wait,
} from 'rgame-console/sdk';
import { Field } from '../battle/field.ts';
import { Records } from '../records.ts';
import type { Garden } from '../rules/gardens.ts';
import { centredLabel, GOLD, HEADING, PANEL } from '../style.ts';
import { Builder } from '../ui/builder.ts';
import { InfoBar } from '../ui/info-bar.ts';
import { TopBar } from '../ui/top-bar.ts';
import { PauseScene } from './pause-scene.ts';
import { ResultScene } from './result-scene.ts';

/** Whole, so that speed never changes how a battle goes. */
const FAST = 3;

export class BattleScene extends Node2D {
  readonly field: Field;
  private readonly view = this.addChild(new CameraView());
  private readonly tweens = this.addComponent(new Tweens());
  private readonly pace = new TimeScale();
  private readonly bar: TopBar;
  private readonly builder: Builder;
  private isOver = false;
  /** Escape both pauses and cancels; with the wheel open, it only closes that. */
  private isCancelling = false;

  constructor(private readonly garden: Garden) {
    super();
    this.field = this.view.addChild(new Field(garden));
    this.field.addComponent(this.pace);
    this.bar = this.addChild(new TopBar(this.field));
    this.builder = this.addChild(new Builder(this.field));
    this.addChild(new InfoBar(this.field, this.builder));
  }

  override onAdd(): void {
    const { director, stores } = this.field;
    AudioBus.playMusic(this.garden.name === 'moonlit' ? 'music/night.mml' : 'music/march.mml', 0.6, 0.6);
    this.announce(new Text(`gardens.${this.garden.name}.name`));
    this.bar.call.onPress.connect(() => director.call());
    this.bar.fast.onPress.connect(() => this.toggleSpeed());
    this.bar.pause.onPress.connect(() => this.pause());
    director.onWave.connect(() => this.greetWave());
    director.onCleared.connect(() => this.finish());
    stores.onLivesLost.connect(() => {
      if (this.isOver) return;
      AudioBus.playSound('sounds/stolen.mml', 0.8);
      this.view.camera.shake(3, 0.3);
      if (stores.lives === 0) this.finish();
    });
  }

  override onControl(actions: Actions): void {
    this.isCancelling = this.builder.wheel.visible && actions.pressed('ui_cancel');
  }

  private toggleSpeed(): void {
    const isFast = (this.bar.fast.isLit = this.pace.scale === 1);
    this.pace.scale = isFast ? FAST : 1;
    AudioBus.playSound('sounds/open.mml', 1, isFast ? 1.4 : 0.8);
  }

  private pause(): void {
    if (!this.isCancelling) this.system(SceneStack).push(new PauseScene(this.garden));
  }

  private greetWave(): void {
    const { number, waves } = this.field.director;
    AudioBus.playSound('sounds/wave.mml', 0.8);
    if (number < waves.length) return this.announce(new Text('hud.wave', 'number').with(number));
    this.announce(new Text('hud.king'));
    AudioBus.playMusic('music/king.mml', 1, 0.6);
    this.view.camera.shake(3, 1.2);
  }

  private announce(text: TextLike): void {
    const banner = this.addChild(centredLabel(text, -30, HEADING, GOLD));
    banner.backdrop = PANEL;
    // It slides out from behind the bar.
    banner.z -= 1;
    this.tweens.to(banner, { y: 38 }, 0.4, { ease: 'outBack' });
    this.tweens
      .to(banner, { y: -30 }, 0.3, { ease: 'inQuad', delay: 1.7 })
      .onFinished.connect(() => banner.queueFree());
  }

  private finish(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.pace.scale = 1;
    this.builder.visible = false;
    this.builder.paused = this.bar.pause.paused = this.bar.call.paused = this.bar.fast.paused = true;
    this.addComponent(new Script(() => this.showResult()));
  }

  private *showResult(): Steps {
    const { stores, director } = this.field;
    const isRecord = this.system(Records).record(this.garden, stores.lives);
    const result = new ResultScene(this.garden, stores.lives, director.number, isRecord);
    AudioBus.stopMusic(1);
    yield wait(1.3);
    this.system(SceneStack).push(result);
  }
}
