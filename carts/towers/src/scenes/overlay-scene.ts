import { AudioBus, Node2D, type Renderer, SceneStack } from 'rgame-console/sdk';
import { SCENE_CHANGE, VEIL } from '../style.ts';

/** A scene that lies over a battle. */
export abstract class OverlayScene extends Node2D {
  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, r.height, VEIL);
  }

  /** Takes this scene and the battle off the stack. */
  protected leaveFor(scene: Node2D): void {
    AudioBus.playSound('sounds/open.mml');
    this.system(SceneStack).replaceAll(scene, SCENE_CHANGE);
  }
}
