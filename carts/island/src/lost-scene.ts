import {
  AnimatedSprite,
  AudioBus,
  Node2D,
  type Renderer,
  SceneStack,
  Script,
  type Steps,
  Text,
  wait,
} from 'rgame-console/sdk';
import { CRAB_SHEET } from './crab.ts';
import { IslandScene } from './island-scene.ts';
import { Quest } from './quest.ts';
import { caption, centredMenu, CORAL, HEADING, INK, MIDDLE, SCENE_CHANGE } from './style.ts';
import { TitleScene } from './title-scene.ts';

const DARKNESS = INK.withAlpha(215);

export class LostScene extends Node2D {
  constructor(private readonly quest: Quest) {
    super();
  }

  override onAdd(): void {
    AudioBus.stopMusic(0.3);
    AudioBus.playSound('sounds/faint.mml');
    const victor = this.addChild(new Node2D({ x: MIDDLE, y: 88, scale: 3 }));
    const dance = victor.addComponent(new AnimatedSprite(CRAB_SHEET.animations));
    dance.play('cross');
    dance.animator.speed = 0.3;
    this.addChild(caption(new Text('lost.heading'), MIDDLE, 124, HEADING, CORAL));
    this.addChild(caption(new Text('lost.kept', 'count').with(this.quest.state.shards.length), MIDDLE, 156));
    this.addComponent(new Script(() => this.offerMenu()));
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, r.height, DARKNESS);
  }

  private *offerMenu(): Steps {
    yield wait(0.8);
    const menu = this.addChild(centredMenu(MIDDLE, 204));
    // Not from the file, which holds an older game until a new one has first been saved.
    menu.button(new Text('lost.again'), () => this.leaveFor(new IslandScene(new Quest(this.quest.state))));
    menu.button(new Text('lost.quit'), () => this.leaveFor(new TitleScene()));
  }

  private leaveFor(scene: Node2D): void {
    this.system(SceneStack).replaceAll(scene, SCENE_CHANGE);
  }
}
