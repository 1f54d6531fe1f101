import { type Menu, Node2D, type Renderer, SceneStack, type Text } from 'rgame-console/sdk';
import { centredMenu, heading, INK, SCENE_CHANGE } from '../style.ts';

const VEIL = INK.withAlpha(140);

/** A heading and a menu over the dimmed stage. */
export abstract class OverlayScene extends Node2D {
  protected readonly menu: Menu = this.addChild(centredMenu(160));

  constructor(title: Text) {
    super();
    this.addChild(heading(title, 116));
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, r.height, VEIL);
  }

  /** Takes the place of the stage below. */
  protected leaveFor(scene: Node2D): void {
    this.system(SceneStack).replaceAll(scene, SCENE_CHANGE);
  }
}
