import {
  assets,
  AudioBus,
  CameraFollow,
  CameraView,
  Menu,
  Node2D,
  SceneStack,
  Text,
  TileMapNode,
  Tweens,
} from 'rgame-console/sdk';
import { IslandScene } from './island-scene.ts';
import { MAP, Quest } from './quest.ts';
import { centredLabel, MIDDLE, SCENE_CHANGE } from './style.ts';

export class TitleScene extends Node2D {
  override onAdd(): void {
    AudioBus.playMusic('music/title.mml', 1);
    MAP.reset();
    const view = this.addChild(new CameraView());
    view.addChild(new TileMapNode(MAP));
    const gull = view.addChild(new Node2D({ x: 700, y: 150 }));
    gull.addComponent(new CameraFollow());
    gull.addComponent(new Tweens()).to(gull, { x: 330 }, 25, { ease: 'inOutSine', yoyo: true, times: Infinity });

    this.addChild(centredLabel(new Text('title.name'), 14, assets.font('logo')));
    this.addChild(centredLabel(new Text('title.help'), 338));
    const menu = this.addChild(new Menu({ x: MIDDLE, y: 236, width: 220, centered: true }));
    menu.button(new Text('title.continue'), () => this.play(true)).enabled = Quest.isSaved;
    menu.button(new Text('title.new'), () => this.play(false));
  }

  private play(isContinued: boolean): void {
    this.system(SceneStack).replace(new IslandScene(new Quest(isContinued)), SCENE_CHANGE);
  }
}
